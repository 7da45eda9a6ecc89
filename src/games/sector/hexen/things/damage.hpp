// Hurting, poisoning and falling.
#pragma once

#include <limits>

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

// It gets past any protection.
inline constexpr int certain_death = 10000;
inline constexpr int immovable = std::numeric_limits<int>::max();  // A mass.
inline constexpr Fixed hard_fall = 8_fx;
inline constexpr Fixed harmful_fall = 23_fx;

void hurt(Level& level, Actor& victim, Blame blame, int amount);

// Every so often, while there is poison in it.
void suffer_poison(Level& level, Player& player);

// With the climb at which it came down.
void feel_landing(Level& level, Player& player, Actor& body, bool in_liquid);

// A monster under slow torment, `odds` times in 256.
void whimper(Level& level, const Actor& victim, int odds);

inline bool is_banishing_ring(const Actor& actor) {
  return actor.type >= ThingTypeId(Thing::BanishingRing1) && actor.type <= ThingTypeId(Thing::BanishingRing5);
}

}  // namespace mesquite::games::sector::hexen
