// Dying, by blows, fire or frost, and what is left afterwards.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

// `killer` may be null.
void kill(Level& level, Actor& victim, const Actor* killer);

// Lets a dead player's head or ashes go, now that the player is to be reborn.
void abandon(Actor& remains, Class form);

}  // namespace mesquite::games::sector::hexen
