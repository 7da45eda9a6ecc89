// How spirits fly: those of the Wraithverge, and those that leave Korax's body.
#pragma once

#include "games/sector/hexen/things/homing.hpp"

namespace mesquite::games::sector::hexen {

// Gives a new one its agility and its tail.
void animate_spirit(Level& level, Actor& spirit);

// Turns towards its prey, and now and then picks a new part of its `height` to make for.
void swoop(Level& level, Actor& spirit, const Actor& prey, Fixed height);
void flutter(Level& level, Actor& spirit);

}  // namespace mesquite::games::sector::hexen
