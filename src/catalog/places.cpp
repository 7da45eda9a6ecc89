#include "catalog/places.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/engine.hpp"
#include "catalog/names.hpp"
#include "catalog/stores.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

// Deep enough for "rerelease/DOOM II_Data/StreamingAssets", and small enough for a modern game to cost little.
constexpr vfs::WalkLimits install_limits{.depth = 3, .entries = 2'000};

std::string variable(const char* name, const std::string& otherwise = {}) {
  const char* const value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : otherwise;
}

std::vector<fs::path> split_at_colons(const std::string& text) {
  std::vector<fs::path> folders;
  std::istringstream parts(text);
  for (std::string part; std::getline(parts, part, ':');) {
    if (!part.empty()) folders.push_back(expand_home(part));
  }
  return folders;
}

// Stores move a game's files about between releases, so the layout is looked at rather than known.
std::set<fs::path> folders_with_data(const fs::path& install) {
  std::vector<std::string_view> extensions = from_all_engines(&Customs::data_extensions);
  std::ranges::copy(from_all_engines(&Customs::set_extensions), std::back_inserter(extensions));
  std::set<fs::path> folders;
  for (const fs::path& file : vfs::walk_folder(install, install_limits).files) {
    if (is_among(extension_of(file.native()), extensions)) folders.insert(file.parent_path());
  }
  return folders;
}

fs::path in_any_case(const fs::path& folder) {
  try {
    return vfs::find_ignoring_case(folder).value_or(folder);
  } catch (const DataError&) {
    return folder;
  }
}

bool may_be_ours(const fs::path& install) {
  const std::string name = name_of((install / "").parent_path().native());
  return std::ranges::any_of(from_all_engines(&Customs::store_words),
                             [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

}  // namespace

fs::path expand_home(const fs::path& path) {
  const std::string& text = path.native();
  return text == "~" || text.starts_with("~/") ? fs::path(variable("HOME", "~") + text.substr(1)) : path;
}

std::vector<fs::path> search_folders(const std::vector<fs::path>& extra) {
  std::error_code error;
  std::vector<fs::path> folders;
  std::set<fs::path> seen;
  const auto add = [&](const fs::path& folder) {
    const fs::path real = fs::canonical(folder, error);
    if (!folder.empty() && seen.insert(error ? folder : real).second) folders.push_back(folder);
  };

  const auto add_with_game_folders = [&](const fs::path& folder) {
    add(folder);
    for (const Engine* const engine : engines()) {
      const std::string_view name = engine->customs().game_folder;
      for (const fs::path& inner : {folder / name, folder / to_upper(name)}) {
        if (!name.empty() && fs::is_directory(inner, error)) add(inner);
      }
    }
  };

  // Where people unpack downloads, each into a folder of its own.
  const auto add_tree = [&](const fs::path& folder) {
    add(folder);
    std::ranges::for_each(folders_with_data(folder), add);
  };

  add_with_game_folders(fs::current_path(error));
  for (const fs::path& typed : extra) add_tree(expand_home(typed));
  for (const char* name : from_all_engines(&Customs::variables))
    std::ranges::for_each(split_at_colons(variable(name)), add);

  const fs::path home = variable("HOME", "/");
  const fs::path data_home = variable("XDG_DATA_HOME", home / ".local/share");
  const std::vector<std::string_view> data_folders = from_all_engines(&Customs::data_folders);
  add_tree(data_home / "mesquite");
  for (const std::string_view folder : data_folders) add_tree(in_any_case(data_home / folder));
  for (const fs::path& root : split_at_colons(variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share"))) {
    for (const std::string_view folder : data_folders) add_with_game_folders(root / folder);
  }
  for (const char* const port : {".quakespasm", ".yq2"}) {
    if (fs::is_directory(home / port, error)) add_with_game_folders(home / port);
  }

  for (const fs::path& install : store_installs(home, data_home, variable("XDG_CONFIG_HOME", home / ".config"))) {
    if (may_be_ours(install)) std::ranges::for_each(folders_with_data(install), add);
  }
  return folders;
}

}  // namespace mesquite::catalog
