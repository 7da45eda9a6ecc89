// Filling a level from its map, and putting taken items back.
#pragma once

#include "base/error.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// Things, players, lights and scrolling walls. Throws DataError if a player has nowhere to start.
void populate(Level& level, const Diagnostics& warn);

// Once a tic.
void respawn_items(Level& level);

}  // namespace mesquite::games::sector::doom
