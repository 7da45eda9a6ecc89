// Wind, ice, flight, low gravity and standing on things: the parts of an actor's turn in Raven's games.
#pragma once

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

// A solid actor that this tic's rise or fall would meet, or null (P_CheckOnmobj).
Actor* actor_in_the_way(Level& level, const Actor& actor);

// Where it stands, heights and all, and picking nothing up (P_TestMobjLocation).
bool fits(Level& level, Actor& actor);

// How far from its rest an item bobs. It goes round in 64 steps.
Fixed bob_offset(int step);

// Whether its turn would only count down its state. Unlike is_at_rest, it knows what hangs in the air, and what bobs.
bool is_still(const Actor& actor);

// Counts its state down, and passes through those of zero tics. It must have a state that ends.
void age_state(Level& level, Actor& actor);

// The whole move of a missile too fast for ordinary steps. `trail` follows each eighth of it. False if it has exploded.
bool dart(Level& level, Actor& missile, ActorAction& trail);

// Somewhere between its floor and ceiling, if there is room.
void float_at_random(Level& level, Actor& actor);

// The part of a teleport that moves it, and keeps the height of what flies. False if it is blocked.
bool carry(Level& level, Actor& actor, Point position);

}  // namespace mesquite::games::sector::raven
