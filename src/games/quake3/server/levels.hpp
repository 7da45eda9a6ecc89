// Starting a map, starting it again, and ending it.
#pragma once

#include <string_view>

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

struct MapRequest {
  std::string name;
  bool allows_cheats = false;
  bool keeps_bots = true;
};

// These throw GameFault, and DataError. A map that cannot be read leaves the one that is running alone.
void start_map(ServerState& server, const MapRequest& request);
// Without loading it again, unless a variable has changed that needs that.
void restart_map(ServerState& server);

void stop_serving(ServerState& server, std::string_view reason);

// Brings the two config strings that hold variables up to date.
void announce_variables(ServerState& server);

}  // namespace mesquite::games::quake3
