// Runs the states of the weapon in a player's hands, and of its flash.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr Fixed raised_y = 32_fx;
inline constexpr Fixed lowered_y = 128_fx;

void set_state(Level& level, Player& player, WeaponLayer& layer, StateId state);

// Once a tic.
void advance_weapon(Level& level, Player& player);

void sway(WeaponLayer& layer, Fixed bob, int time);
// Each is one tic's worth. True once it is up.
bool raise_layer(WeaponLayer& layer);
// True once it is down, and the player lives to take out another.
bool lower_layer(Player& player, WeaponLayer& layer);

WeaponAction light_off, light_dim, light_bright;

inline const WeaponInfo& ready_weapon(const Level& level, const Player& player) {
  return level.definitions->weapons[player.ready_weapon];
}

}  // namespace mesquite::games::sector
