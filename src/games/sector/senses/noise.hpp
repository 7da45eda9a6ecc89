// How far the sound of an attack carries.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Every sector that it reaches remembers who made it. It passes any opening, and one line that blocks sound but not
// two.
void make_noise(Level& level, const Actor& maker);

}  // namespace mesquite::games::sector
