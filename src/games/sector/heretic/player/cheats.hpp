// The cheats that change the game. A view recognises the typed code, and sends one as Controls::impulse.
#pragma once

#include <cstdint>

#include "games/sector/level.hpp"
#include "games/sector/orders.hpp"

namespace mesquite::games::sector::heretic {

enum class Cheat : std::uint8_t {
  None,
  God,
  NoClip,
  Arsenal,
  Tome,
  Health,
  Keys,
  Artifacts,  // The argument is sixteen times an Artifact, and how many. Zero is all of everything.
  Warp,       // The argument is the two digits typed, as a number.
  Chicken,
  Massacre,
  // What Doom's codes do here.
  Disarm,
  Die,
};

// All but Warp, which is the session's. The player is told what happened.
void apply_cheat(Level& level, Player& player, Cheat cheat, int argument);

}  // namespace mesquite::games::sector::heretic
