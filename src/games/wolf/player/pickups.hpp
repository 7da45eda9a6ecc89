// What the player gains.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// It stays if the player has no use for it.
void pick_up(Level& level, Item& item);
void award_points(Level& level, int points);
void apply_cheat(Level& level, Cheat cheat);

}  // namespace mesquite::games::wolf
