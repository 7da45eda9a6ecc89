// Lines of sight between actors (P_CheckSight).
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// By the map's table of the sectors that cannot see each other.
inline bool is_rejected(const Level& level, const Actor& looker, const Actor& target) {
  const formats::doom::Map& map = level.layout->map;
  const std::size_t bit = looker.sector.index * map.sectors.size() + target.sector.index;
  return bit / 8 < map.reject.size() && (map.reject[bit / 8] >> (bit % 8) & 1) != 0;
}

// From the looker's eyes to any part of the target. It changes nothing that the game's future depends on.
bool can_see(const Level& level, const Actor& looker, const Actor& target);

}  // namespace mesquite::games::sector
