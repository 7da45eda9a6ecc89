// Explosions, fire, trails and debris.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::strife {

// A velocity of up to `most` units each way, which is one less than a power of two.
Point random_drift(Level& level, int most);

}  // namespace mesquite::games::sector::strife
