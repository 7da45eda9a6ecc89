// Lines of sight between actors (P_CheckSight).
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// From the looker's eyes to any part of the target. It changes nothing that the game's future depends on.
bool can_see(const Level& level, const Actor& looker, const Actor& target);

}  // namespace mesquite::games::sector
