// Water, lava, sludge and ice underfoot.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::hexen {

using raven::splash;

// Where its last move ended, or on the higher side of a line that it then touched. A teleport does not count as one,
// and demos depend on that.
Terrain terrain_under(const Level& level, const Actor& actor);

// Sinks the feet of one that wades and stands in a liquid.
void wade(const Level& level, Actor& actor);

void burn_in_lava(Level& level, Actor& body, int damage);

}  // namespace mesquite::games::sector::hexen
