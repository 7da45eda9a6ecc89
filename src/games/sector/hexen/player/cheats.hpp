// The cheats that change the game. A view recognises the typed code, and sends one as Controls::impulse.
#pragma once

#include <cstdint>

#include "games/sector/hexen/party.hpp"
#include "games/sector/orders.hpp"

namespace mesquite::games::sector::hexen {

enum class Cheat : std::uint8_t {
  None,
  God,
  NoClip,
  Weapons,
  Health,
  Keys,
  Artifacts,
  PuzzleItems,
  Pig,
  Massacre,
  ChangeClass,  // The argument is a Class.
  Disarm,       // For trying Heretic's code for weapons.
  Smite,        // For trying its code for god mode three times.
  // The session carries out the rest.
  Restart,
  Warp,    // The argument is the two digits typed, as a number.
  Script,  // Likewise.
};

// The player is told what happened. The dead cannot cheat.
void apply_cheat(Level& level, Player& player, Cheat cheat, int argument);

}  // namespace mesquite::games::sector::hexen
