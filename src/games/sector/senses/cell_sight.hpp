// Sight as Doom 1.2 had it, and Raven kept it: through the blockmap. It sees past a few corners that the tree does not.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

bool sees_through_cells(const Level& level, const Actor& looker, const Actor& target);

}  // namespace mesquite::games::sector
