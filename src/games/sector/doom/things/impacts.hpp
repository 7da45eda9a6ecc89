// Puffs of smoke and spurts of blood.
#pragma once

#include "games/sector/senses/hitscan.hpp"

namespace mesquite::games::sector::doom {

void spawn_puff(Level& level, Point position, Fixed z);
void spawn_blood(Level& level, Point position, Fixed z, int damage);

void shoot(Level& level, Actor& shooter, const Shot& shot);

}  // namespace mesquite::games::sector::doom
