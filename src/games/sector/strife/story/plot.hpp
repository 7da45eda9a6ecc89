// What moves the story on: deaths that matter, sabotage, and Blackbird's calls.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// Plays the voice of that number, and makes its log the mission, if it has one.
void brief(World& world, int number);

// What the dead drop, or what their death sets off.
void leave_legacy(World& world, Actor& dead);

// The Sigil, or its next piece.
void add_sigil_piece(World& world);

}  // namespace mesquite::games::sector::strife
