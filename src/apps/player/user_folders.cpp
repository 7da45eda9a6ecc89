#include "apps/player/user_folders.hpp"

#include <cstdlib>

#include "apps/player/player.hpp"
#include "base/numbered_path.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

fs::path from_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

// The specification says to ignore a relative path.
fs::path xdg_folder(const char* variable, const char* below_home) {
  const fs::path named = from_variable(variable);
  return (named.is_absolute() ? named : from_variable("HOME") / below_home) / "mesquite";
}

}  // namespace

UserFolders UserFolders::from_environment() {
  return {.settings_file = xdg_folder("XDG_CONFIG_HOME", ".config") / "settings.toml",
          .data = xdg_folder("XDG_DATA_HOME", ".local/share")};
}

fs::path cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }

std::string abbreviate_home(const fs::path& path) {
  const std::string home = from_variable("HOME").string();
  const std::string text = path.string();
  return !home.empty() && text.starts_with(home + '/') ? '~' + text.substr(home.size()) : text;
}

fs::path unused_numbered_path(const fs::path& path) {
  std::error_code ignored;
  return first_numbered_path(path, [&](const fs::path& numbered) { return fs::exists(numbered, ignored); });
}

}  // namespace mesquite::player
