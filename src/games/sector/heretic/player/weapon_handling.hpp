// Choosing, raising and firing a weapon, whichever it is.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic {

// In its powered form, while the tome lasts.
const WeaponInfo& weapon_in_hand(const Level& level, const Player& player);
// The rounds that one shot takes. In a deathmatch, power costs nothing more.
int cost_of(const Level& level, WeaponId weapon, bool powered);

// The pending one, or else the one that it had.
void take_out_weapon(Level& level, Player& player);
void put_away_weapon(Level& level, Player& player);
void show_beak(Level& level, Player& player);

// What that key gives, from 0. None if the player lacks it.
WeaponId weapon_chosen_by(const Level& level, const Player& player, int number);

// With help in aiming. Null if it exploded at once.
Actor* fire_missile(Level& level, const Actor& body, Thing type, Angle aside = {});

}  // namespace mesquite::games::sector::heretic
