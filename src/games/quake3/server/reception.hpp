// What a server says to those who are not its clients: answers to queries, challenges, admission and remote commands.
#pragma once

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

// Any bytes may be given.
void receive_from_stranger(ServerState& server, const Gate::Arrival& arrival);

// To the master servers that the user has named, if any, when it is time.
void send_heartbeats(ServerState& server);

}  // namespace mesquite::games::quake3
