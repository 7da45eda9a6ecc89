// Sectors whose floor and ceiling both move. The first two arguments are the tag and the speed.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

bool close_pillars(HexenLevel& level, const Arguments& args, std::uint8_t crush_damage);
bool open_pillars(HexenLevel& level, const Arguments& args);
// Both the same way.
bool move_sectors(HexenLevel& level, Way way, const Arguments& args);

Fate think(PillarTask& pillar, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
