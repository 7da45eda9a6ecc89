// Where a player comes into a level, and the bodies that are left behind.
#pragma once

#include <functional>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Whether there is room at that start. If there is, it makes the fog.
using ClaimStart = std::function<bool(const MapThing&)>;

// The first of a few, drawn by lot, that can be claimed, or null. There must be at least one.
const MapThing* claim_deathmatch_start(Level& level, const ClaimStart& claim);

// The rest are as Doom had them, and Heretic kept them.

// True if it is a deathmatch start, or the start of one of the first four players.
bool note_start(Level& level, const MapThing& thing, void (&spawn_player)(Level&, Player&, const MapThing&));
MapThing own_start(const Level& level, const Player& player);
// In a game of several: a deathmatch start, or their own, or another's. If none has room, their own all the same.
MapThing claim_any_start(Level& level, const Player& player, const ClaimStart& claim);

// The player is alive in a new body, with nothing yet in hand. An earlier body becomes a voodoo doll.
void embody(Level& level, Player& player, const MapThing& start);
// Beyond a limit, the oldest is removed.
void leave_corpse(Level& level, const Actor& corpse);

}  // namespace mesquite::games::sector
