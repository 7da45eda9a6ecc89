// Turning monsters and players into chickens, and back. Each change is a new body.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

inline constexpr int chicken_health = 30;

// Each is false if nothing changed.
bool morph_monster(Level& level, Actor& monster);
bool morph_player(Level& level, Player& player);
// With no room to stand up, it stays a chicken a little longer.
bool unmorph_player(Level& level, Player& player);

// What a chicken will hold when it is itself again.
WeaponId weapon_put_by(const Actor& chicken);

// Once a tic, for a living player who is one.
void fidget(Level& level, Player& player);

}  // namespace mesquite::games::sector::heretic
