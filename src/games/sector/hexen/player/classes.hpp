// How the three classes and the pig differ.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::hexen {

struct ClassInfo {
  Thing body;
  raven::Gait gait;
  State first_attack_state;
  State last_attack_state;

  Fixed natural_armour;
  Armour armour_values{};  // What each piece is worth when new.
  Fixed most_armour;       // Beyond it, bracers do nothing.

  Sound grunt = Sound::None;
  Sound falling_scream = Sound::None;
  Sound failed_use = Sound::None;
  Sound failed_puzzle = Sound::None;
  Sound death = Sound::None;  // Followed by a worse one, three extreme ones, and that of burning.
};

const ClassInfo& class_info(Class form);
inline const ClassInfo& class_info(const Level& level, const Player& player) {
  return class_info(hero_of(level, player).form);
}

// Its class's and its pieces', as a percentage. The status bar shows a fifth of it.
Fixed total_armour(const Hero& hero);

// Gives a body, or its trail, the player's colour.
void dress(const Level& level, const Player& player, Actor& actor);

}  // namespace mesquite::games::sector::hexen
