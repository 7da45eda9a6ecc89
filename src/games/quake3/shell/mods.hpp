// The mods that lie beside a game's own folder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/files/search_path.hpp"

namespace mesquite::games::quake3 {

struct Mod {
  std::string name;  // As `fs_game` has it.
  std::string description;
  std::filesystem::path folder;
};

// In order of name: those beside the base game, and the one that is loaded, wherever it is.
std::vector<Mod> find_mods(const SearchPath& path);
// The menus cut a long name short, so its beginning will do.
std::optional<Mod> find_mod(const SearchPath& path, std::string_view name);

}  // namespace mesquite::games::quake3
