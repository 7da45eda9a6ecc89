// Sweeps against the plain shapes that stand for players and items. The traces' ends are left unset.
#pragma once

#include "games/quake3/collision/mover.hpp"
#include "games/quake3/collision/trace.hpp"

namespace mesquite::games::quake3::collision {

Trace sweep_against_box(const Mover& mover, const Box& box);
// The upright capsule that fits the box.
Trace sweep_against_capsule(const Mover& mover, const Box& box);

bool capsule_holds(const Box& box, Vec3 point);

}  // namespace mesquite::games::quake3::collision
