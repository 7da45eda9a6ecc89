// Changing lights. They never make a sector busy, so several may pull at one.
#pragma once

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/special_numbers.hpp"

namespace mesquite::games::sector::hexen {

bool change_lights(HexenLevel& level, Special kind, const Arguments& args);
// Those that sectors' specials ask for, as a map starts.
void start_phased_lights(HexenLevel& level);

Fate think(LightTask& light, HexenLevel& level);
Fate think(PhasedLightTask& light, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
