// Packets from clients that are connected: their moves, and what they ask for.
#pragma once

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

// Anything that is not from one is ignored.
void receive_from_client(Match& match, const Peer& sender, ByteSpan packet);

}  // namespace mesquite::games::quake2
