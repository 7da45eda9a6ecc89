// The dark servant: a maulotaur that fights for whoever summoned it, which is its tracer, until its time is up.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::hexen {

// In place of the damage that its charge would do.
void slam(Level& level, Actor& maulotaur, Actor& victim);

// When it has died or become a pig.
void leave_master(Level& level, const Actor& maulotaur);

}  // namespace mesquite::games::sector::hexen
