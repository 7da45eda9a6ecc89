#include "catalog/stores.hpp"

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>
#include <string>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/files.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_list_size = std::size_t{4} << 20;

std::string read_list(const fs::path& path) {
  std::error_code error;
  if (!fs::is_regular_file(path, error)) return {};
  try {
    return std::string(as_text(read_file(path, max_list_size).bytes));
  } catch (const DataError&) {
    return {};
  }
}

// The file is quoted keys and values in braces. A library's key is "path", or a number in the older format, and no
// other value is an absolute path.
void add_steam_libraries(const fs::path& list, std::vector<fs::path>& libraries) {
  std::istringstream words(read_list(list));
  for (std::string word; words >> std::quoted(word);) {
    if (word.starts_with('/')) libraries.emplace_back(word);
  }
}

// Folders that hold a folder for each game.
std::vector<fs::path> steam_shelves(const fs::path& home, const fs::path& data_home) {
  const fs::path flatpak = home / ".var/app/com.valvesoftware.Steam";
  std::vector<fs::path> libraries;
  for (const fs::path& root :
       {home / ".steam/root", home / ".steam/steam", home / ".steam/debian-installation", data_home / "Steam",
        flatpak / ".local/share/Steam", flatpak / "data/Steam", home / "snap/steam/common/.local/share/Steam"}) {
    libraries.push_back(root);
    add_steam_libraries(root / "steamapps/libraryfolders.vdf", libraries);
    add_steam_libraries(root / "config/libraryfolders.vdf", libraries);
  }
  std::vector<fs::path> shelves;
  for (const fs::path& library : libraries) {
    for (const char* shelf : {"steamapps/common", "SteamApps/common"}) shelves.push_back(library / shelf);
  }
  return shelves;
}

// Each of Heroic's stores has a list of its own shape, so the keys are taken at any depth.
void add_heroic_installs(const fs::path& list, std::vector<fs::path>& installs) {
  using Json = nlohmann::json;
  bool is_folder_next = false;
  const auto notice = [&](int /*depth*/, Json::parse_event_t event, Json& value) {
    if (is_folder_next && value.is_string()) installs.emplace_back(value.get<std::string>());
    is_folder_next =
        event == Json::parse_event_t::key && (value == "install_path" || value == "path" || value == "folder_name");
    return true;
  };
  std::ignore = Json::parse(read_list(list), notice, /*allow_exceptions=*/false);
}

}  // namespace

std::vector<fs::path> store_installs(const fs::path& home, const fs::path& data_home, const fs::path& config_home) {
  std::vector<fs::path> shelves = steam_shelves(home, data_home);
  for (const char* shelf : {"GOG Games", "Games", "Games/gog", "Games/Heroic", ".wine/drive_c/GOG Games",
                            ".wine/drive_c/Program Files (x86)/GOG Galaxy/Games"}) {
    shelves.push_back(home / shelf);
  }

  std::vector<fs::path> installs;
  std::set<fs::path> seen;
  for (const fs::path& shelf : shelves) {
    std::error_code error;
    if (!seen.insert(fs::canonical(shelf, error)).second || error) continue;
    std::vector<fs::path> folders = vfs::walk_folder(shelf, {.depth = 0, .entries = 10'000}).folders;
    std::ranges::sort(folders);
    installs.insert(installs.end(), folders.begin(), folders.end());
  }
  for (const fs::path& heroic : {config_home / "heroic", home / ".var/app/com.heroicgameslauncher.hgl/config/heroic"}) {
    for (const char* list : {"gog_store/installed.json", "legendaryConfig/legendary/installed.json",
                             "nile_config/nile/installed.json", "sideload_apps/library.json"}) {
      add_heroic_installs(heroic / list, installs);
    }
  }
  return installs;
}

}  // namespace mesquite::catalog
