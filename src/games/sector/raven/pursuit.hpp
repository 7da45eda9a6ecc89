// How Raven's monsters wait, chase and choose whom to attack.
#pragma once

#include "games/sector/raven/raven_rules.hpp"
#include "games/sector/senses/hunting.hpp"

namespace mesquite::games::sector::raven {

// As find_player. A ghost is seldom noticed, and once the only player is dead, monsters turn on each other.
bool find_victim(Level& level, Actor& monster, Field field);

// Its target, if that is within arm's length, above and below too (P_CheckMeleeRange). Otherwise null.
Actor* target_in_reach(Level& level, const Actor& monster);

// From one to eight times `each`.
inline int hit_dice(Level& level, int each) { return level.random.roll(8) * each; }

ActorAction look, chase, face_target, cry_out;
// For a body that has been swapped for another: it waits out of the way, for those who still name it.
ActorAction retire;

// The parts of `chase`, in order, for monsters that put them together in their own way.
// Its counters run down, it hurries on the hardest skill, and it turns.
void begin_chase(Level& level, Actor& monster);
// Starts with that. False if it has lost its target, or has only just attacked.
bool keeps_hunting(Level& level, Actor& monster);
bool begins_melee(Level& level, Actor& monster, StateId state);
bool begins_shooting(Level& level, Actor& monster);
// For another player, when its own is out of sight.
bool changes_quarry(Level& level, Actor& monster);
void advance(Level& level, Actor& monster);

}  // namespace mesquite::games::sector::raven
