// The cheats that change the game. A view recognises the typed code, and sends one as Controls::impulse.
#pragma once

#include <cstdint>

#include "games/sector/level.hpp"
#include "games/sector/orders.hpp"

namespace mesquite::games::sector::doom {

enum class Cheat : std::uint8_t {
  None,
  God,
  Arsenal,
  ArsenalAndKeys,
  NoClip,
  Power,  // The argument is a doom::Power.
  Chainsaw,
  Warp,  // The argument is the two digits typed, as a number.
};

// All but Warp, which is the session's. The player is told what happened.
void apply_cheat(Level& level, Player& player, Cheat cheat, int argument);

}  // namespace mesquite::games::sector::doom
