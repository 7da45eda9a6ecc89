// What changes on walls and in the sky: switches, animations, scrolling and lightning.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

// If the map has lightning, and anywhere for it to show.
void start_storm(HexenLevel& level);

void press_switch(HexenLevel& level, LineId line, bool springs_back);

// At the end of each tic. Animations and lightning draw the game's random numbers.
void animate_surfaces(HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
