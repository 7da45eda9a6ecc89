// The server's console.
#pragma once

#include <cstdint>
#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

enum class Author : std::uint8_t { Operator, Game };

bool is_server_command(std::string_view name);

// Throws DataError at the first that fails. What the game says and the server does not know becomes a request.
void obey(ServerState& server, std::string_view text, Author author);

// Tells the clients, and leaves a match without a game.
void end_match(ServerState& server, std::string_view reason);

}  // namespace mesquite::games::quake2
