// The console commands of whoever runs a server.
#pragma once

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

void define_operator_commands(ServerState& server);
void forget_operator_commands(ServerState& server);

}  // namespace mesquite::games::quake3
