#include "games/quake2/collision/areas.hpp"

#include <utility>

namespace mesquite::games::quake2 {

Areas::Areas(const formats::quake2::Bsp& bsp, const Portals& portals) : bsp_(&bsp), portals_(portals) { regroup(); }

void Areas::set_portal(std::size_t number, bool is_open) {
  if (std::exchange(portals_[number], is_open) != is_open) regroup();
}

Bytes Areas::joined_to(std::size_t area) const {
  Bytes bits((count() + 7) / 8);
  for (std::size_t other = 0; other < count(); ++other) {
    if (area == 0 || are_joined(area, other)) bits[other / 8] |= 1 << (other % 8);
  }
  return bits;
}

void Areas::regroup() {
  groups_.assign(bsp_->areas.size(), 0);
  for (std::size_t first = 1; first < count(); ++first) {
    for (std::vector<std::size_t> reached{first}; !reached.empty();) {
      const std::size_t area = reached.back();
      reached.pop_back();
      if (area == 0 || groups_[area] != 0) continue;
      groups_[area] = first;
      for (const auto& portal : bsp_->portals_of(area)) {
        if (portals_[portal.number]) reached.push_back(portal.other_area);
      }
    }
  }
}

}  // namespace mesquite::games::quake2
