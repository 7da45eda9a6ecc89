// Choosing, raising, lowering and triggering weapons.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// Brings the pending weapon up, or with none pending the same one again.
void take_out_weapon(World& world);
void put_away_weapon(Level& level, Player& player);
// The body's pose.
void show_firing(World& world);

// A weapon's second kind of ammunition shares its key.
WeaponId main_form(WeaponId weapon);
// What a command's weapon number selects. None if nothing that is loaded and not in hand.
WeaponId weapon_chosen_by(const World& world, int number);

}  // namespace mesquite::games::sector::strife
