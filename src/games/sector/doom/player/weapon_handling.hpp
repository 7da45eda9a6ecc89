// Choosing, raising, lowering and triggering weapons.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

// Brings the pending weapon up, or with none pending the same one again.
void take_out_weapon(Level& level, Player& player);
void put_away_weapon(Level& level, Player& player);

// What a command's weapon number selects, where two weapons share one. None if the player cannot use it.
WeaponId weapon_chosen_by(const Level& level, const Player& player, int number);

// `frame` counts from the ready weapon's flash state.
void show_flash(Level& level, Player& player, int frame = 0);

}  // namespace mesquite::games::sector::doom
