// Which game library to run. One that came with the data is a program like any other, so it runs only when asked for.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// Where packages put libraries, each in a folder named for its game.
std::vector<std::filesystem::path> library_homes();

// That of the last of the folders that has one. Throws DataError, which says what to install.
File find_library(std::span<const GameFolder> folders, bool trusts_mods,
                  std::span<const std::filesystem::path> homes = library_homes());

}  // namespace mesquite::games::quake2
