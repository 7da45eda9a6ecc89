// What the attacks of Heretic's monsters and bosses have in common.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"

namespace mesquite::games::sector::heretic {

// Its target, after the sound of its attack. Null, in silence, if it has none.
Actor* announce_attack(Level& level, const Actor& monster);

// From one to eight times `each`, if its target is in reach. Otherwise null.
Actor* strike(Level& level, Actor& monster, int each);

// Null if it exploded at once.
Actor* fire_at(Level& level, Actor& monster, const Actor& target, Thing type, Fixed height = 32_fx);
// Two more beside one that has been fired, the first to its right.
void flank(Level& level, Actor& monster, const Actor& middle, Angle apart, Fixed height = 32_fx);

}  // namespace mesquite::games::sector::heretic
