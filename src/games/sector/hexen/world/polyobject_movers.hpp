// Sliding and turning polyobjects, and doors made of them. The first two arguments are its number and its speed.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

// Its mirror starts too, and that one's mirror.
bool start_polyobject(HexenLevel& level, Special kind, const Arguments& args);

Fate think(PolyobjectTask& task, HexenLevel& level);
// Once the task is finished.
void release_polyobjects(HexenLevel& level, TaskId id);

}  // namespace mesquite::games::sector::hexen
