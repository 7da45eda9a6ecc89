// Gives every actor and mover its turn.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Oldest first. Those made during the tic take their turn at its end.
void run_thinkers(Level& level);

}  // namespace mesquite::games::sector
