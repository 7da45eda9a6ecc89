// Giving a player health, mana, armour, powers and artifacts. Each is false if there was no room for it.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

inline constexpr int full_health = 100;
inline constexpr int most_of_an_artifact = 25;
inline constexpr unsigned servant_tics = 25 * tics_per_second;

// Less for a pig.
int most_health(const Level& level, const Player& player);

bool give_health(Level& level, Player& player, int amount);
// Half as much again on the easiest and hardest skills.
bool give_mana(Level& level, Player& player, Mana kind, int amount);
bool give_both_manas(Level& level, Player& player, int amount);
// A new one.
bool give_armour_piece(Hero& hero, int piece);
// Five points on top of a piece, worn or not.
bool strengthen_armour(Hero& hero, int piece);
bool give_power(Level& level, Player& player, Power power);
bool give_artifact(Level& level, Player& player, Artifact artifact);

}  // namespace mesquite::games::sector::hexen
