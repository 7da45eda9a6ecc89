// The commands that a server obeys: from its players, from whoever runs it, and from its program.
#pragma once

#include <span>
#include <string_view>

#include "games/brush/script.hpp"
#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

void obey_player(Server& server, Client& client, const brush::CommandLine& line);

// Returns whether it is such a command, or a variable. It may throw DataError, for a new level.
bool obey_operator(Server& server, const brush::CommandLine& line);

// Those that are not an operator's go to the local player's console.
void obey_program(Server& server);

// Of both kinds.
std::vector<std::string_view> server_command_names();

}  // namespace mesquite::games::quake1
