// The iron lich, the maulotaur, and D'Sparil with his serpent.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::heretic {

// To one of the map's spots for him that is not near, if it has one.
void dsparil_teleport(Level& level, Actor& dsparil);

// Kills every monster.
void massacre(Level& level);

}  // namespace mesquite::games::sector::heretic
