// The specials that move, hurt, make and remove things.
#pragma once

#include "games/sector/hexen/world/special_numbers.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::hexen {

bool affect_activator(Level& level, Special kind, const Arguments& args, Actor& actor, Side side);
bool affect_things(Level& level, Special kind, int tid);
// At each thing of a tid. The arguments are that, a spawn number, an angle and, for a missile, two speeds.
bool spawn_things(Level& level, Special kind, const Arguments& args);

}  // namespace mesquite::games::sector::hexen
