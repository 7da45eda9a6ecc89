// From the command line's options, or from files dropped on the window, to a game's data.
#pragma once

#include <filesystem>
#include <vector>

#include "apps/player/player.hpp"

namespace mesquite::player {

// If not, the chooser opens.
bool asks_for_a_game(const Options& options);

// A saved game among the files becomes Options::load and, if nothing else names a game, names its own. Throws
// DataError.
Options with_save_recognised(Options options);

// Those that the command line names, in the order to watch them, and then `found`. Throws DataError, also if there is
// none to time.
std::vector<File> demos_to_watch(const game::Content& content, const Options& options, std::vector<File> found);

// The demos in `paths`, if they hold nothing else and none says that it was recorded with other files than these.
std::vector<File> demos_for(const game::Content& content, const std::vector<std::filesystem::path>& paths);

}  // namespace mesquite::player
