// How actors come into a level, change state and leave it.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr std::size_t max_thinkers = 1'000'000;

// At the end of the list. Throws GameFault at the limit, rather than let a level take all memory.
void enlist(Level& level, Thinker thinker);

// The first state's action does not run.
Actor& spawn(Level& level, ThingTypeId type, Point position, Fixed z);
Actor& spawn_on_floor(Level& level, ThingTypeId type, Point position);
Actor& spawn_on_ceiling(Level& level, ThingTypeId type, Point position);
// On the floor or hanging from the ceiling, and facing as the map says.
Actor& spawn_as_mapped(Level& level, ThingTypeId type, const MapThing& thing);
// `z` is the feet of whoever appears.
Actor& spawn_fog(Level& level, Point position, Fixed z);

inline Point position_of(const MapThing& thing) { return {Fixed::from_int(thing.x), Fixed::from_int(thing.y)}; }
inline Angle angle_of(const MapThing& thing) { return 45_deg * (thing.degrees / 45); }

// Runs the state's action, and passes through any states of zero tics that follow.
void set_state(Level& level, Actor& actor, StateId state);

// Without the action.
void show_state(Level& level, Actor& actor, StateId state);

// Takes up to `most` tics, one less than a power of two, off the current state, so that a crowd does not move in step.
void hurry_state(Level& level, Actor& actor, int most = 3);

void remove(Level& level, Actor& actor);

// Frees the removed actors that nothing names any more.
void sweep_graveyard(Level& level);

// Lives while a state's action runs. Throws GameFault if patched states recurse or loop without end.
class ActionGuard {
 public:
  explicit ActionGuard(Level& level);
  ActionGuard(const ActionGuard&) = delete;
  ActionGuard& operator=(const ActionGuard&) = delete;
  ~ActionGuard() { --scratch_.action_depth; }

 private:
  Scratch& scratch_;
};

}  // namespace mesquite::games::sector
