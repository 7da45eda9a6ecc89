// How monsters get about: a whole step at a time, and never over a ledge.
#pragma once

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Whether no corner of it hangs over more than a step's drop.
bool has_firm_footing(Server& server, Entity monster);

void turn_to_ideal_yaw(Body& body);

// Returns whether it could. It is not placed.
bool take_step(Server& server, Entity monster, float yaw, float distance);

void step_towards_goal(Server& server, Entity monster, float distance);

}  // namespace mesquite::games::quake1
