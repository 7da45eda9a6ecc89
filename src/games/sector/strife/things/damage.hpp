// Hurting and killing.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// A spectral missile's health says whose it is, and so whom it spares.
inline constexpr int cast_by_player = -1;
inline constexpr int cast_by_spectre = -2;

inline bool is_burning(const Actor& actor) {
  return actor.state >= StateId(State::Burning1) && actor.state <= StateId(State::Burning24);
}

void kill(World& world, Actor& victim);

}  // namespace mesquite::games::sector::strife
