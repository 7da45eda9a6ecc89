// Gives every actor and mover its turn.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Oldest first. Those made during the tic take their turn at its end.
void run_thinkers(Level& level);

// Ends its nap, if it is taking one. Call this before changing another actor's state, height or momentum. Players never
// nap.
void rouse(Level& level, Actor& actor);
void rouse_all(Level& level);

// In its state, whether it naps or not.
int tics_left(const Level& level, const Actor& actor);

}  // namespace mesquite::games::sector
