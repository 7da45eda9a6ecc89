// Doors, which slide sideways in the middle of their tiles.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void open_door(Door& door);
// By the player: it opens or closes, unless it is locked.
void work_door(Level& level, int number);
void move_doors(Level& level);

}  // namespace mesquite::games::wolf
