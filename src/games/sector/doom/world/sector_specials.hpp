// What a sector's special number does: to its light or door as the level starts, and to a player who stands in it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// It hurts but never kills, and ends the level when the player is nearly dead.
inline constexpr int ending_floor = 11;

void start_sector_specials(Level& level);
void feel_sector(Level& level, Player& player);

}  // namespace mesquite::games::sector::doom
