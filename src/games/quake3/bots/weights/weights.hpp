// How much a bot wants each item or weapon, given what it has: trees of cases that are blended where they meet.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "games/brush/random.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int inventory_slots = 256;
inline constexpr int max_switch_nesting = 32;
inline constexpr std::size_t max_weight_cases = 1 << 16;

// A bot's health, weapons, ammunition and so on, where the module keeps them.
struct Inventory {
  ByteSpan bytes;

  std::int32_t operator[](int slot) const {
    std::int32_t count = 0;
    std::memcpy(&count, &bytes[slot * sizeof count], sizeof count);
    return count;
  }
};

class Weights {
 public:
  enum class Id : std::uint32_t {};

  // Throws DataError.
  static Weights read(script::Reader& reader);

  std::optional<Id> find(std::string_view name) const;
  // How many bytes of an inventory it looks at.
  std::size_t inventory_size() const { return slots_used_ * sizeof(std::int32_t); }

  float usual(Id id, Inventory inventory) const;
  // Each `balance` gives anything within its range.
  float by_whim(Id id, Inventory inventory, brush::Random& random) const;

  // Takes the mean of each balance. False, and nothing changes, unless all three have the same shape.
  bool breed_from(const Weights& mother, const Weights& father);
  void mutate(brush::Random& random);

 private:
  static constexpr std::int32_t no_limit = 999'999;

  // It holds while the slot that its switch looks at is below the limit. It has a worth, or else cases of its own.
  struct Case {
    std::int32_t limit = no_limit;
    float usual = 0;
    float least = 0;
    float most = 0;
    std::uint32_t first_case = 0;
    std::uint32_t case_count = 0;
    std::uint8_t slot = 0;
    bool is_balance = false;
  };

  Case read_case(script::Reader& reader, int nesting);
  Case read_switch(script::Reader& reader, int nesting);
  static Case read_worth(script::Reader& reader);
  float worth_of(const Case& top, Inventory inventory, brush::Random* random) const;
  bool has_shape_of(const Weights& other) const;

  std::vector<Case> cases_;
  std::map<std::string, Id, std::less<>> named_;  // By name in lower case.
  std::size_t slots_used_ = 0;
};

}  // namespace mesquite::games::quake3::bots
