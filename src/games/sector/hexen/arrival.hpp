// Filling a new level with what its map says, and bringing players into one.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

// Of a level as its constructor leaves it, with a blueprint. The players are born anew, at the first entrance. These
// all throw DataError.
void populate(HexenLevel& level, const Diagnostics& warn);

// With all that they had in `former`, at the journey's entrance. Any bodies of theirs in `level` are forgotten.
void bring_players(HexenLevel& level, const HexenLevel& former);

// In a network game, after dying.
void respawn_player(HexenLevel& level, Player& player);

}  // namespace mesquite::games::sector::hexen
