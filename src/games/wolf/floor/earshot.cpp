#include "games/wolf/floor/earshot.hpp"

namespace mesquite::games::wolf {

void Earshot::count_door(std::uint8_t area, std::uint8_t other, int change) {
  if (area >= area_count || other >= area_count) return;
  doors_[area][other] += change;
  doors_[other][area] += change;
}

void Earshot::spread_from(std::uint8_t area) {
  reached_ = {};
  reach(area);
}

void Earshot::reach(std::uint8_t area) {
  reached_[area] = true;
  if (area >= area_count) return;
  for (std::size_t other = 0; other < area_count; ++other) {
    if (doors_[area][other] != 0 && !reached_[other]) reach(other);
  }
}

}  // namespace mesquite::games::wolf
