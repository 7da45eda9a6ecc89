// What a player can be given, and what artifacts do. Each function is false if it was of no use.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic {

inline constexpr int full_health = 100;
inline constexpr int most_of_an_artifact = 16;

bool give_health(Level& level, Player& player, int amount);
bool give_ammo(const Level& level, Player& player, AmmoId ammo, int rounds);
bool give_power(Level& level, Player& player, Power power);
bool give_artifact(Level& level, const Player& player, Artifact artifact);
void enlarge_bag(Player& player);

// Without spending one.
bool invoke(Level& level, Player& player, Artifact artifact);

}  // namespace mesquite::games::sector::heretic
