// One thought's worth of travel towards a goal: keep to the passage or choose another, and steer along it.
#pragma once

#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/movement/pilot.hpp"

namespace mesquite::games::quake3::bots {

void move_to_goal(Pilot& pilot, const Goal& goal, TravelFlags flags);

}  // namespace mesquite::games::quake3::bots
