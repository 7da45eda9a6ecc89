// Wounds and deaths.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void hurt_player(Level& level, int damage, const Actor& attacker);
void hurt_actor(Level& level, Actor& actor, int damage);

}  // namespace mesquite::games::wolf
