// Secret walls. One moves at a time, for two tiles or until something is in its way.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void push_wall(Level& level, TileSpot spot, Direction direction);
void move_pushwall(Level& level);

}  // namespace mesquite::games::wolf
