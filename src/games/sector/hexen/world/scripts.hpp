// Where the ACS machine meets the game.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

inline constexpr std::size_t max_deferred_scripts = 4096;

// Both give them a second's delay.
void start_open_scripts(HexenLevel& level);
void start_deferred_scripts(HexenLevel& level);

bool suspend_script(HexenLevel& level, int number);
bool terminate_script(HexenLevel& level, int number);

Fate think(ScriptTask& script, HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
