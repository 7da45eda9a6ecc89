// Giving things to a player. Each function says whether the gift was of any use.
#pragma once

#include "games/sector/doom/tables/names.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

inline constexpr int full_health = 100;

void set_health(Level& level, Player& player, int health);
bool give_health(Level& level, Player& player, int amount);
bool give_armour(Player& player, int armour_class);
// Half a clip is what a dead zombie leaves.
bool give_ammo(const Level& level, Player& player, AmmoId ammo, int half_clips);
bool give_weapon(const Level& level, Player& player, Weapon weapon, int half_clips);
bool give_power(Level& level, Player& player, Power power);
void give_backpack(const Level& level, Player& player);

}  // namespace mesquite::games::sector::doom
