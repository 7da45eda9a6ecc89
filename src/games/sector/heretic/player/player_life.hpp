// A player's arrival in a level, each turn there, and leaving it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

// In the memory of a body whose player has been reborn.
inline constexpr int abandoned = 666;

// player_spawning.cpp
void spawn_player(Level& level, Player& player, const MapThing& spot);
void join_deathmatch(Level& level, Player& player);
// In a network game, without starting the level again.
void respawn_player(Level& level, Player& player);
// Keys and powers stay behind, and so do all but one of each artifact.
void leave_level(Level& level, Player& player);

// player_turn.cpp
void take_turn(Level& level, Player& player);
// It is weaker on ice.
void push(Level& level, const Player& player, Angle angle, Fixed speed);

}  // namespace mesquite::games::sector::heretic
