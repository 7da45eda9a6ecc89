// What a sector's special number does: to its light or door as the level starts, and to a player who stands in it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

void start_sector_specials(Level& level);
// Once a tic: lava, sludge, currents and secrets.
void feel_sector(Level& level, Player& player);

}  // namespace mesquite::games::sector::heretic
