// What the special numbers of lines and sectors mean in Heretic.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"
#include "games/sector/movers/line_specials.hpp"

namespace mesquite::games::sector::heretic {

// Its trigger is None for a number that means nothing.
const LineSpecial& line_special(int number);

// Lights, timed doors, the count of secrets, and scrolling walls.
void start_specials(HereticLevel& level);

// Once a tic: lava, sludge, currents and secrets.
void feel_sector(Level& level, Player& player);

}  // namespace mesquite::games::sector::heretic
