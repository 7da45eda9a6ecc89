// Runs the states of the weapon in a player's hands, and of its flash.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

void set_state(Level& level, Player& player, WeaponLayer& layer, StateId state);

// Once a tic.
void advance_weapon(Level& level, Player& player);

inline const WeaponInfo& ready_weapon(const Level& level, const Player& player) {
  return level.definitions->weapons[player.ready_weapon];
}

}  // namespace mesquite::games::sector
