// Light that flickers as a fire's does. Rogue made it gentler than Doom's, and uneven.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

void light_fire(World& world, SectorId sector);
// The turn of the fire of that number.
Fate flicker(World& world, std::size_t number);

}  // namespace mesquite::games::sector::strife
