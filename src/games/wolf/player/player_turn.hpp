// The player's part of a frame: moving, using and attacking.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void run_player(Level& level, const Input& input);
void place_player(Level& level, TilePoint position, int degrees);

}  // namespace mesquite::games::wolf
