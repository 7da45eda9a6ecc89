// Stealth. The Order leaves the player alone until an alarm, which is Doom's noise of a shot, reaches it.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

void raise_alarm(World& world);

// A punch sets off no alarm, but guards in the same sector who see it take offence.
void alert_witnesses(World& world, Actor& victim);

}  // namespace mesquite::games::sector::strife
