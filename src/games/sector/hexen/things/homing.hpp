// How missiles find their prey and weave towards it.
#pragma once

#include <functional>

#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::hexen {

inline constexpr int last_bob_phase = 63;
using raven::bob_offset;

inline void seek(Level& level, Actor& missile, Angle near, Angle most) {
  raven::seek(level, missile, near, most, raven::Homing::Middle);
}
// The turning part of that, towards anything.
void steer(const Level& level, Actor& actor, const Actor& goal, Angle near, Angle most);

// The first wakeful enemy in sight that suits, in squares of the blockmap ever further out (P_RoughMonsterSearch).
Actor* search_outwards(Level& level, const Actor& looker, int rings, const std::function<bool(const Actor&)>& suits);
// For a Bloodscourge's shot, which takes only what is in front of its caster.
void lock_on(Level& level, Actor& shot);

// A weaver's two phases are its memory.
inline void set_weave(Actor& actor, int sideways, int upwards) { actor.memory = {sideways, upwards}; }
void weave_sideways(Level& level, Actor& actor, int step, int scale);
void weave_upwards(Actor& actor, int step, int scale);

// Unlike a weave, it adds each offset and never takes the last one back.
void undulate(Actor& actor, int& phase, int step, int shift = 0);

}  // namespace mesquite::games::sector::hexen
