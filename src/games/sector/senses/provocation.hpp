// How a monster takes being hurt.
#pragma once

#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector {

// By chance, and never in mid-charge. Either way it is ready to strike back at once.
inline void flinch_by_chance(Level& level, Actor& victim) {
  const ThingInfo& info = level.info(victim);
  if (level.random.next() < info.pain_chance && !victim.has(ActorFlag::Charging)) {
    victim.flags.set(ActorFlag::JustHit);
    set_state(level, victim, info.pain_state);
  }
  victim.reaction_time = 0;
}

// It wakes, and keeps to that target for a hundred steps.
inline void bear_grudge(Level& level, Actor& victim, const Actor& culprit) {
  victim.target = culprit.id;
  victim.grudge = 100;
  const ThingInfo& info = level.info(victim);
  if (victim.state == info.spawn_state && info.see_state != null_state) set_state(level, victim, info.see_state);
}

}  // namespace mesquite::games::sector
