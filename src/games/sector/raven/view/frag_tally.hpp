// Who is winning a deathmatch.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::raven::view {

// These two go as far as three places can show. Killing oneself counts against one.
int frags_against(const Level& level, const Player& player, PlayerId victim);
int total_frags(const Level& level, const Player& player);
// Nobody has more, and somebody has fewer.
bool leads_in_frags(const Level& level, const Player& player);

}  // namespace mesquite::games::sector::raven::view
