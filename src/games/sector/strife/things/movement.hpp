// How Strife's actors move: over and under each other, wading, bouncing, and falling hard.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::strife {

// An ActorTurn.
int take_turn(Level& level, Actor& actor);

// Along a sector whose special is a current. Its tag, less 100, is a heading and a strength in two digits.
void drift(const Level& level, Actor& actor);

// For an actor whose turn it may not be.
void send_to(Level& level, Actor& actor, StateId state);

}  // namespace mesquite::games::sector::strife
