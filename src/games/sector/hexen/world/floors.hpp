// Moving floors, stairs and waggling floors. The first argument is always the tag.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

bool start_floors(HexenLevel& level, Special kind, const Arguments& args);
// All of them, whatever their tags.
bool stop_crushing_floors(HexenLevel& level);
// They spread from the tagged sectors through neighbours marked as odd and even steps by turns.
bool build_stairs(HexenLevel& level, Special kind, const Arguments& args);
bool start_waggling(HexenLevel& level, const Arguments& args);

Fate think(FloorTask& floor, HexenLevel& level);
Fate think(WaggleTask& waggle, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
