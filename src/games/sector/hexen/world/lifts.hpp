// Lifts. Their arguments are the tag, the speed, the wait and, for some, the distance.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

bool start_lifts(HexenLevel& level, Special kind, const Arguments& args);
// Only one.
void stop_lift(HexenLevel& level, int tag);

Fate think(LiftTask& lift, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
