// Wind, ice, flight, low gravity and standing on things: the parts of an actor's turn in Raven's games.
#pragma once

#include <array>

#include "games/sector/lifecycle.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::raven {

inline void thrust(Actor& actor, Angle angle, Fixed speed) { actor.velocity += polar(speed, angle); }

// A quarter of the mover's speed, if the other can be pushed.
void shove(Level& level, const Actor& mover, Actor& other);
// Unlike Doom's, it goes back to chasing.
void end_charge(Level& level, Actor& actor);

// P_XYMovement and P_ZMovement. Either may remove the actor.
void move_across(Level& level, Actor& actor);
void move_vertically(Level& level, Actor& actor);

// One who flies into a lintel or a ledge is nudged past it.
bool is_deflected(const Probe& probe, Actor& flier);

// A solid actor that this tic's rise or fall would meet, or null (P_CheckOnmobj).
Actor* actor_in_the_way(Level& level, const Actor& actor);

// Where it stands, heights and all, and picking nothing up (P_TestMobjLocation).
bool fits(Level& level, Actor& actor);

// How far from its rest an item bobs. It goes round in 64 steps.
inline Fixed bob_offset(int step) {
  // Eight units of a sine, each with the original's own rounding.
  static constexpr std::array<std::int32_t, 64> offsets{
      0,       51389,   102283,  152192,  200636,  247147,  291278,  332604,  370727,  405280,  435929,
      462380,  484378,  501712,  514213,  521763,  524287,  521763,  514213,  501712,  484378,  462380,
      435929,  405280,  370727,  332604,  291278,  247147,  200636,  152192,  102283,  51389,   -1,
      -51390,  -102284, -152193, -200637, -247148, -291279, -332605, -370728, -405281, -435930, -462381,
      -484380, -501713, -514215, -521764, -524288, -521764, -514214, -501713, -484379, -462381, -435930,
      -405280, -370728, -332605, -291279, -247148, -200637, -152193, -102284, -51389};
  return {offsets[step & 63]};
}

// Whether its turn would only count down its state. Unlike is_at_rest, it knows what hangs in the air, and what bobs.
inline bool is_still(const Actor& actor) {
  if (actor.velocity != Point{} || actor.climb || actor.has(ActorFlag::Charging) || actor.has(Trait::Bobs))
    return false;
  if (actor.z <= actor.floor) return actor.z == actor.floor;
  return actor.has(ActorFlag::NoGravity) && !actor.has(Trait::LowGravity) && actor.top() <= actor.ceiling &&
         !(actor.has(ActorFlag::Floats) && actor.target);
}

// Counts its state down, and passes through those of zero tics. It must have a state that ends.
inline void age_state(Level& level, Actor& actor) {
  count_down(actor.tics);
  while (actor.tics == 0 && !actor.removed) set_state(level, actor, level.definitions->states[actor.state].next);
}

// The whole move of a missile too fast for ordinary steps. `trail` follows each eighth of it. False if it has exploded.
bool dart(Level& level, Actor& missile, ActorAction& trail);

// Somewhere between its floor and ceiling, if there is room.
void float_at_random(Level& level, Actor& actor);

// The part of a teleport that moves it, and keeps the height of what flies. False if it is blocked.
bool carry(Level& level, Actor& actor, Point position);

}  // namespace mesquite::games::sector::raven
