// How monsters pick a target and decide to attack it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

enum class Field : std::uint8_t { Ahead, AllAround };

// The next living player whom it can see, or null.
const Player* spot_player(Level& level, Actor& monster, Field field);
// Makes a visible player the monster's target (P_LookForPlayers).
bool find_player(Level& level, Actor& monster, Field field);

// Takes whoever last made a noise in its sector as its target. In ambush it must see them, too.
bool is_roused_by_noise(Level& level, Actor& monster);

bool can_strike(Level& level, Actor& monster, const Actor& target);
// By chance, and more often at close range (P_CheckMissileRange).
bool decides_to_shoot(Level& level, Actor& monster, const Actor& target);

// Badly, if the target is fuzzy.
void face(Level& level, Actor& monster, const Actor& target);
// Turns to its own target. Null if it has none.
Actor* faced_target(Level& level, Actor& monster);

}  // namespace mesquite::games::sector
