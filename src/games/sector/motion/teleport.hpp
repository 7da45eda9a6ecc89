// Teleporters.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr int dazed_tics = 18;

// The first in a tagged sector, or null.
const Actor* find_destination(const Level& level, int tag);

// False if there is no destination, or it is blocked.
bool teleport(Level& level, Actor& actor, int tag);

}  // namespace mesquite::games::sector
