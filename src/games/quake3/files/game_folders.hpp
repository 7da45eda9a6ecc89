// Reads a game's or a mod's folder from disk.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "base/error.hpp"
#include "games/quake3/files/search_path.hpp"

namespace mesquite::games::quake3 {

// Whether the first is hidden by the second, by their files' names.
bool pak_loads_before(std::string_view a, std::string_view b);

// A folder's name as it is announced and stored: plain letters, digits and a few signs.
std::string folder_name_for(std::string_view name);

// It counts as installed if the system's packages put it there, or if `is_trusted`. Being a whole game is not enough,
// since any download can look like one. Throws DataError.
GameFolder read_game_folder(const std::filesystem::path& folder, bool is_trusted = false);

}  // namespace mesquite::games::quake3
