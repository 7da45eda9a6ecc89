// The messages that a server sends down its clients' lines.
#pragma once

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

void send_game_state(ServerState& server, Client& client);
void send_snapshot(ServerState& server, Client& client);
// To those who are due one, and whose lines have room.
void send_snapshots(ServerState& server);

}  // namespace mesquite::games::quake3
