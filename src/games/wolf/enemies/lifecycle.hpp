// Actors' coming and going, and their passage through their states.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// Last in the order of turns. Null if there are too many.
Actor* add_actor(Level& level, Kind kind, State state);
// The same, in the middle of a tile that it claims, and at a random point in its state.
Actor* spawn_actor(Level& level, Kind kind, State state, TileSpot spot);

// State::None removes the actor at the end of its turn.
void enter_state(const Level& level, Actor& actor, State state);
void speak(Level& level, const Actor& actor, Sound sound);

// One that appears during a frame has its turn in that frame.
void run_actors(Level& level);

}  // namespace mesquite::games::wolf
