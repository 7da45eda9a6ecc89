// Becoming a pig, and changing back.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

inline constexpr int pig_health = 30;

// A player or a monster, unless it is proof against that.
void turn_into_pig(Level& level, Actor& actor);

// With no room to stand, the player stays a pig a little longer.
void restore_from_pig(Level& level, Player& player);

// Snuffles and grunts now and then.
void act_like_pig(Level& level, Player& player);

// The one that it will have again.
WeaponId weapon_before_morph(const Actor& pig);

}  // namespace mesquite::games::sector::hexen
