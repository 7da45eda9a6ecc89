// Starting a game, and going from level to level within it.
#pragma once

#include <string>
#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

// A level runs for so many before anyone enters.
inline constexpr int settling_frames = 2;

// The variables that a server has before any library declares its own.
Cvars standard_cvars(const Site& site);

// These replace the server's match, and take its clients along. If they throw DataError, nothing has changed.
void start_game(ServerState& server, std::string_view command);
void restore_game(ServerState& server, ByteSpan saved, const std::string& where);

// The players keep what they carry, and the level that they leave keeps its state until the unit ends.
void travel(Match& match, std::string_view command);

}  // namespace mesquite::games::quake2
