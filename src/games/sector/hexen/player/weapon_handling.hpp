// Raising, lowering and firing whatever is in hand, and paying for it.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::hexen {

struct Price {
  int blue = 0;
  int green = 0;
};

// For one use of that class's weapon. The axe and hammer can be swung without paying.
Price price_of(Class form, WeaponId weapon);
void pay_mana(const Level& level, Player& player);

// From below the screen. The second leaves the axe dull, as the original does after a change of form.
void take_out(Level& level, Player& player, WeaponId weapon);
void take_out_plain(Level& level, Player& player, WeaponId weapon);

void put_weapon_away(Level& level, Player& player);

}  // namespace mesquite::games::sector::hexen
