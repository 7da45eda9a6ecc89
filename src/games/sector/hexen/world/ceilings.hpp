// Doors, crushers and other moving ceilings. The first two arguments are always the tag and the speed.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

// With no tag, a door that opens is the sector behind `line`.
bool start_doors(HexenLevel& level, Special kind, const Arguments& args, LineId line);
bool start_ceilings(HexenLevel& level, Special kind, const Arguments& args);
// Only one of that tag.
bool stop_ceiling(HexenLevel& level, int tag);

Fate think(DoorTask& door, HexenLevel& level);
Fate think(CeilingTask& ceiling, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
