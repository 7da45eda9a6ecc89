// How a player who runs into a wall slides along it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// For an actor whose whole move has just been blocked.
void slide(Level& level, Actor& actor);

}  // namespace mesquite::games::sector
