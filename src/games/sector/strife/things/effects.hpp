// Explosions, fire, trails and debris.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::strife {

// The difference of two draws. Each bound is one less than a power of two.
Fixed random_between(Level& level, int most_below, int most_above);
// A velocity of up to `most` units each way.
Point random_drift(Level& level, int most);
// In a random direction. Each axis draws its own speed, of up to `fastest` units.
void fling(Level& level, Actor& debris, int fastest, int steepest);

}  // namespace mesquite::games::sector::strife
