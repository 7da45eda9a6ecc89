// The player's attacks. Each lasts four steps, and strikes as the second ends.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void choose_weapon(Player& player);
void begin_attack(Player& player);
void continue_attack(Level& level);

}  // namespace mesquite::games::wolf
