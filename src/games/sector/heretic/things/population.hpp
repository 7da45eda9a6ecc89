// Filling a new level from its map.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic {

// The shareware game leaves these out of its maps.
bool is_registered_only(ThingTypeId type);

// Throws DataError if a player has nowhere to start.
void populate(HereticLevel& level, const Diagnostics& warn);

}  // namespace mesquite::games::sector::heretic
