// An actor's turn in Heretic.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

// For run_thinkers.
int take_actor_turn(Level& level, Actor& actor);

}  // namespace mesquite::games::sector::heretic
