// Where and with what a player enters a level, and comes back after dying.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// With what the player carries, or if dead with a pistol.
void spawn_player(Level& level, Player& player, const MapThing& spot);
// In a deathmatch, there must be a start for one.
void spawn_at_free_start(Level& level, Player& player);
// In a game of several, which goes on meanwhile.
void respawn_player(Level& level, Player& player);

}  // namespace mesquite::games::sector::doom
