// Momentum, friction and gravity.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr Fixed float_speed = 4_fx;

// Either may remove the actor.
void move_across(Level& level, Actor& actor);
void move_vertically(Level& level, Actor& actor);

}  // namespace mesquite::games::sector
