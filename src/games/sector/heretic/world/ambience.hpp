// Distant screams, drips and footsteps. They draw on the game's random numbers, so they cannot be left to a view.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic {

inline constexpr int ambient_sequence_count = 10;

// Once a tic.
void play_ambience(HereticLevel& level);

}  // namespace mesquite::games::sector::heretic
