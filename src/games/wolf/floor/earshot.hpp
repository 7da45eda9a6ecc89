// Which areas of a floor are joined to the player's by doors that are not shut.
#pragma once

#include <array>
#include <cstdint>

namespace mesquite::games::wolf {

// Maps paint each room's floor with an area. A tile without one gives a number past the last, which joins nothing.
class Earshot {
 public:
  static constexpr std::size_t area_count = 37;

  bool reaches(std::uint8_t area) const { return reached_[area]; }

  void count_door(std::uint8_t area, std::uint8_t other, int change);
  void spread_from(std::uint8_t area);

 private:
  friend void fields(auto& archive, Earshot& earshot) { archive(earshot.doors_, earshot.reached_); }

  void reach(std::uint8_t area);

  std::array<std::array<std::uint8_t, area_count>, area_count> doors_{};
  std::array<bool, 256> reached_{};
};

}  // namespace mesquite::games::wolf
