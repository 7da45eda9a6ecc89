// Ceilings that move once, and crushers.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Whether any started. Halted crushers that set off again do not count.
bool start_ceilings(Level& level, int tag, const CeilingStyle& style);

Fate think(MovingCeiling& ceiling, Level& level);

}  // namespace mesquite::games::sector
