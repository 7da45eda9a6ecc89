// One frame of a level: every entity thinks and moves, in the order of their numbers.
#pragma once

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

void run_physics(Server& server, double seconds);

// Its parts.
void move_pusher(Server& server, Entity pusher);
void walk(Server& server, Entity player);

// Before the frame, a player's wishes become their velocity.
void steer_player(Server& server, Entity player, const request::Move& move);

}  // namespace mesquite::games::quake1
