// Puffs of smoke and spurts of blood.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

void spawn_puff(Level& level, Point position, Fixed z);
void spawn_blood(Level& level, Point position, Fixed z, int damage);

}  // namespace mesquite::games::sector::doom
