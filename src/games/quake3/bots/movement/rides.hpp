// Taking lifts and bobbing platforms: waiting, boarding, keeping to the middle and stepping off.
#pragma once

#include "games/quake3/bots/movement/pilot.hpp"

namespace mesquite::games::quake3::bots {

void take_lift(Pilot& pilot, const Passage& passage);
void drop_near_lift(Pilot& pilot, const Passage& passage);
void take_platform(Pilot& pilot, const Passage& passage);
void drop_near_platform(Pilot& pilot, const Passage& passage);

}  // namespace mesquite::games::quake3::bots
