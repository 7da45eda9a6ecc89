// Finds the games in folders by their content, however crowded the folders are.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "catalog/engine.hpp"

namespace mesquite::catalog {

// Best first. A second release of the same game has a number after its id: "doom2-2".
std::vector<GameFile> scan_for_games(std::span<const std::filesystem::path> folders);

}  // namespace mesquite::catalog
