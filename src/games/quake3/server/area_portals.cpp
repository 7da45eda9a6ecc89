#include "games/quake3/server/area_portals.hpp"

#include <algorithm>
#include <numeric>

namespace mesquite::games::quake3 {

AreaPortals::AreaPortals(int area_count) : groups_(std::clamp<int>(area_count, 0, 8 * sizeof(AreaMask))) { regroup(); }

void AreaPortals::adjust(int area, int other, bool is_open) {
  if (!is_area(area) || !is_area(other)) return;
  const std::pair<int, int> pair = std::minmax(area, other);
  int& doors = open_doors_[pair];
  doors += is_open ? 1 : -1;
  if (doors <= 0) open_doors_.erase(pair);
  regroup();
}

void AreaPortals::reveal(int area, AreaMask& hidden) const {
  for (int other = 0; other < std::ssize(groups_); ++other) {
    if (area < 0 || are_joined(area, other)) hidden[other / 8] &= ~(1 << other % 8);
  }
}

void AreaPortals::regroup() {
  std::iota(groups_.begin(), groups_.end(), 0);
  for (const auto& [pair, doors] : open_doors_) {
    const int kept = groups_[pair.first];
    const int merged = groups_[pair.second];
    if (kept != merged) std::ranges::replace(groups_, merged, kept);
  }
}

}  // namespace mesquite::games::quake3
