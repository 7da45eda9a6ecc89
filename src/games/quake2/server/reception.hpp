// Packets from outside any connection: questions about the server, requests to join, and remote commands.
#pragma once

#include <string>
#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

// As an info string.
std::string server_info(const Match& match);
// A line for each of an info string's keys.
std::string table_of(std::string_view info);

void receive_from_stranger(ServerState& server, const Peer& sender, std::string_view text);

}  // namespace mesquite::games::quake2
