// Teleporters.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// To the first destination in a tagged sector. False if there is none, or it is blocked.
bool teleport(Level& level, Actor& actor, int tag);

}  // namespace mesquite::games::sector
