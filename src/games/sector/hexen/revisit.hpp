// Coming back to a map. The original started it afresh and then loaded a save over it, which kept only some things and
// rounded others. Demos depend on just what that lost.
#pragma once

#include <vector>

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

// Replaces what is in a newly populated level with what was left in `stored`, but for the players' bodies. Returns the
// places in `level` that named one of those, which are to name whoever comes first.
std::vector<ActorId*> restore_without_players(HexenLevel& level, const HexenLevel& stored);

// The same, with the players as they were.
void restore_with_players(HexenLevel& level, const HexenLevel& stored);

}  // namespace mesquite::games::sector::hexen
