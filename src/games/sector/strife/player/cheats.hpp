// The cheats that change the game. A view recognises the typed code, and sends one as Controls::impulse.
#pragma once

#include "games/sector/orders.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

enum class Cheat : std::uint8_t {
  None,
  God,
  Arsenal,
  Keys,
  NoClip,
  StealthBoots,
  Power,  // The argument is a strife::Power.
  Medicine,
  Satchel,
  Training,
  Gold,
  Sigil,
  StoneCold,
  // The argument of these is the number typed.
  Map,
  Spot,
  Song,
};

// All but Map, which is the session's. The player is told what happened.
void apply_cheat(World& world, Cheat cheat, int argument);

// Once a tic, while StoneCold is on.
void waste_enemies(World& world);

}  // namespace mesquite::games::sector::strife
