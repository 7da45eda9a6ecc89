// What characters and monsters do short of attacking: idling, taking sides, chasing and dying.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::strife {

// Badly, if the target is hard to see. Null if it has none.
Actor* turn_to_target(Level& level, Actor& actor);

// Not one who stands well above it.
bool can_reach(Level& level, Actor& monster, const Actor& target);
bool feels_like_shooting(Level& level, Actor& monster, const Actor& target);

}  // namespace mesquite::games::sector::strife
