// Coming by things: picking them up, and being given them in a conversation or by the plot.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// False if the player has enough. Some things are only tokens, which make something happen.
bool give(World& world, ThingTypeId type);

// It comes loaded, and is taken out if it is better than what is in hand. False if it adds nothing.
bool give_weapon(World& world, WeaponId weapon, int clips = 2);

// More stamina and more accuracy.
void train(World& world);

// Health, a fist and empty pockets.
void equip_newcomer(Player& player);

}  // namespace mesquite::games::sector::strife
