// How a command moves a player's body, and how the eyes follow.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Turns, and if on the ground pushes.
void drive(Level& level, Player& player);
// Bobs them with speed, and lets them recover from a stair or a landing.
void place_eyes(Level& level, Player& player);
// For the dead: the eyes sink to the floor, and turn towards the killer. True once they face that way.
bool watch_killer(Level& level, Player& player);

}  // namespace mesquite::games::sector
