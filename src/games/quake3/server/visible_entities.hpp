// What one player is to be told of.
#pragma once

#include <vector>

#include "games/quake3/server/world.hpp"

namespace mesquite::games::quake3 {

struct Sight {
  std::vector<int> entities;  // In order, without the player's own, and no more than a snapshot holds.
  AreaMask hidden_areas{};
};

// It reuses the sight's memory.
void look_around(World& world, const PlayerState& player, Sight& sight);

}  // namespace mesquite::games::quake3
