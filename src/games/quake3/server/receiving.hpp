// The messages that come up a client's line: its commands and its moves.
#pragma once

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

// Any bytes may be given.
void receive_from_client(ServerState& server, const Gate::Arrival& arrival);

}  // namespace mesquite::games::quake3
