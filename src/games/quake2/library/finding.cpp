#include "games/quake2/library/finding.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <system_error>

#include "base/text.hpp"

namespace mesquite::games::quake2 {
namespace {

namespace fs = std::filesystem;
using Names = std::span<const std::string_view>;

#if defined(__aarch64__)
constexpr auto native_names = std::to_array<std::string_view>({"gameaarch64.so", "gamearm64.so", "game.so"});
#else
constexpr auto native_names = std::to_array<std::string_view>({"gamex86_64.so", "gamex64.so", "game.so"});
#endif
constexpr auto foreign_names = std::to_array<std::string_view>(
    {"gamex86.dll", "game.dll", "gamex86_64.dll", "gamex64.dll", "game_x64.dll", "gamei386.so", "gamex86.so"});

constexpr std::string_view install_advice =
    "Install Yamagi Quake II's libraries: on Debian, the package yamagi-quake2-core from contrib.";

std::optional<File> first_of(Names names, const GameFolder& folder) {
  for (const std::string_view name : names) {
    if (std::optional<File> file = folder.files.find(name)) return file;
  }
  return std::nullopt;
}

std::optional<File> installed_for(const GameFolder& folder, std::span<const fs::path> homes) {
  for (const fs::path& home : homes) {
    const fs::path path = home / fs::path(to_lower(folder.name)).filename() / "game.so";
    if (std::error_code ignored; fs::is_regular_file(path, ignored)) return map_file(path);
  }
  return std::nullopt;
}

}  // namespace

std::vector<fs::path> library_homes() {
  return {"/usr/lib/yamagi-quake2", "/usr/lib/games/yamagi-quake2", "/usr/lib64/yamagi-quake2",
          "/usr/local/lib/yamagi-quake2"};
}

// From the top down, so that a mod is never passed over in silence for the game beneath it.
File find_library(std::span<const GameFolder> folders, bool trusts_mods, std::span<const fs::path> homes) {
  for (std::size_t place = folders.size(); place-- > 0;) {
    const GameFolder& folder = folders[place];
    const std::optional<File> own = first_of(native_names, folder);
    if (own && trusts_mods) return *own;
    if (std::optional<File> installed = installed_for(folder, homes)) return *installed;
    if (own) {
      throw DataError(own->name, "it is native code, which can do whatever you can on this computer",
                      "If you trust it, run it with --vm native.");
    }
    if (const std::optional<File> foreign = first_of(foreign_names, folder)) {
      throw DataError(foreign->name, "the game's code is only there as a library for Windows, or for 32-bit processors",
                      place == 0 ? install_advice
                                 : "Build the mod's source as game.so for this system, put that in its folder, and "
                                   "run it with --vm native.");
    }
  }
  throw DataError(folders.front().name, "Quake II's rules are in a library, game.so, and none was found",
                  install_advice);
}

}  // namespace mesquite::games::quake2
