// Switches that flip and spring back, and walls that scroll.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Shows the other position of the switch on the line's front, if it has one.
void flip_switch(Level& level, LineId line, bool springs_back);

// Once a tic.
void update_walls(Level& level);

}  // namespace mesquite::games::sector
