// Gives every actor and mover its turn.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Oldest first. Those made during the tic take their turn at its end.
void run_thinkers(Level& level);

// The same, for a game whose actors take their turn in another way. It returns how many of the actor's coming turns
// would only count down its state: `idle_turns` for one at rest, and otherwise none.
using ActorTurn = int (*)(Level&, Actor&);
void run_thinkers(Level& level, ActorTurn turn);

inline bool is_at_rest(const Actor& actor) {
  return actor.velocity == Point{} && !actor.climb && actor.z == actor.floor && !actor.has(ActorFlag::Charging);
}
int idle_turns(const Level& level, const Actor& actor);

// The turn of a monster's corpse, when monsters respawn.
void wait_to_respawn(Level& level, Actor& corpse);

// Ends its nap, if it is taking one. Call this before changing another actor's state, height or momentum. Players never
// nap.
void rouse(Level& level, Actor& actor);
void rouse_all(Level& level);

// In its state, whether it naps or not.
int tics_left(const Level& level, const Actor& actor);

}  // namespace mesquite::games::sector
