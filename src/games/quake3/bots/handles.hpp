// What the game module holds by number, one for each bot.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace mesquite::games::quake3::bots {

inline constexpr int max_handles = 64;

// It spoils one call, which gives 0, and the game goes on: mods free what they never had.
struct BadHandle : std::runtime_error {
  BadHandle(const char* kind, std::int32_t handle)
      : std::runtime_error(std::string("The game asks for ") + kind + " " + std::to_string(handle) +
                           ", which it does not have.") {}
};

template <class Value>
class Handles {
 public:
  explicit Handles(const char* kind) : kind_(kind) {}

  // From 1, or 0 if there is no room.
  int add(Value value) {
    for (int slot = 0; slot < max_handles; ++slot) {
      if (values_[slot]) continue;
      values_[slot] = std::move(value);
      return slot + 1;
    }
    return 0;
  }
  bool has(std::int32_t handle) const { return handle >= 1 && handle <= max_handles && values_[handle - 1]; }
  // These throw BadHandle.
  Value& operator[](std::int32_t handle) { return *slot_of(handle); }
  void remove(std::int32_t handle) { slot_of(handle).reset(); }

 private:
  std::optional<Value>& slot_of(std::int32_t handle) {
    if (!has(handle)) throw BadHandle(kind_, handle);
    return values_[handle - 1];
  }

  const char* kind_;
  std::array<std::optional<Value>, max_handles> values_;
};

}  // namespace mesquite::games::quake3::bots
