// Where and with what a player enters a level, and comes back after dying.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// With what the player carries, or if dead with a pistol. An earlier body becomes a voodoo doll.
void spawn_player(Level& level, Player& player, const MapThing& spot);
// There must be a deathmatch start.
void spawn_for_deathmatch(Level& level, Player& player);
// In a game of several, which goes on meanwhile.
void respawn_player(Level& level, Player& player);

}  // namespace mesquite::games::sector::doom
