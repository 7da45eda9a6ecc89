// Filling a map that is entered for the first time.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// Throws DataError if the player has nowhere to start.
void populate(World& world, const Diagnostics& warn);

// Where the ways from other maps come out, from 1. None if this map lacks it.
std::optional<Point> arrival_spot(const Level& level, int spot);

}  // namespace mesquite::games::sector::strife
