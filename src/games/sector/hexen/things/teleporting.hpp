// The teleports that artifacts cause. Those of lines use teleport_to.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

// A monster, to a deathmatch start or else a player's. Its special runs, as if it had died.
void banish(Level& level, Actor& monster);

// To the first player's start, or any of a deathmatch's.
void escape(Level& level, Actor& body);

}  // namespace mesquite::games::sector::hexen
