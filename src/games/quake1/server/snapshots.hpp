// A server's frame, and what each client is then told of it.
#pragma once

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Unless `is_held` or paused, the level moves on by one step. Either way, orders are obeyed and messages are made. It
// may throw DataError, for the next level.
void run_frame(Server& server, bool is_held = false);

// The last part of that.
void write_snapshots(Server& server);

message::PlayerStatus status_of(const Server& server, Entity player);

}  // namespace mesquite::games::quake1
