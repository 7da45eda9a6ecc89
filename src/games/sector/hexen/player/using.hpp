// Pressing what is ahead, with a hand or a puzzle item.
#pragma once

#include "games/sector/hexen/party.hpp"

namespace mesquite::games::sector::hexen {

// Works the first special line within reach. A player grunts at a wall, or at an opening above or below the waist.
void press_ahead(Level& level, Player& player);

}  // namespace mesquite::games::sector::hexen
