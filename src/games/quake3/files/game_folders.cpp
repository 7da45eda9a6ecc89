#include "games/quake3/files/game_folders.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "vfs/folder.hpp"

namespace mesquite::games::quake3 {
namespace {

namespace fs = std::filesystem;

// Debian keeps a game's data in /usr/share/games/GAME/FOLDER, and its libraries in /usr/lib/GAME/FOLDER.
std::vector<fs::path> packaged_library_folders(const fs::path& folder) {
  std::error_code error;
  const fs::path real = fs::canonical(folder, error);
  const std::string game = real.parent_path().filename();
  const fs::path above = real.parent_path().parent_path();
  if (above != "/usr/share/games" && above != "/usr/lib") return {};
  const fs::path libraries = "/usr/lib";
  return {libraries / game / real.filename(), libraries / (game + "-server") / real.filename(),
          libraries / "ioquake3" / real.filename()};
}

}  // namespace

bool pak_loads_before(std::string_view a, std::string_view b) { return to_upper(a) < to_upper(b); }

std::string folder_name_for(std::string_view name) {
  std::string plain(name.substr(0, 63));
  std::ranges::replace_if(
      plain,
      [](char c) { return (to_lower(c) < 'a' || to_lower(c) > 'z') && (c < '0' || c > '9') && c != '-' && c != '+'; },
      '_');
  return plain.empty() ? "mod" : plain;
}

GameFolder read_game_folder(const fs::path& folder, bool is_trusted) {
  std::error_code error;
  const fs::path whole = (fs::absolute(folder, error).lexically_normal() / "").parent_path();
  GameFolder read{.name = folder_name_for(whole.filename().native()),
                  .library_folders = packaged_library_folders(folder)};
  read.is_installed_game = is_trusted || !read.library_folders.empty();
  read.library_folders.push_back(whole);
  read.place = whole;

  std::vector<fs::path> files = vfs::walk_folder(folder).files;
  std::ranges::sort(files, [](const fs::path& a, const fs::path& b) {
    return equal_ignoring_case(a.native(), b.native()) ? a < b : pak_loads_before(a.native(), b.native());
  });
  for (const fs::path& path : files) {
    const fs::path inside = path.lexically_relative(folder);
    if (!inside.has_parent_path() && equal_ignoring_case(inside.extension().native(), ".pk3")) {
      read.paks.push_back(std::make_shared<const Pak>(map_file(path), inside.stem()));
    } else {
      read.loose_files.add(inside.native(), [path] { return read_file(path, max_packed_file_size); });
    }
  }
  return read;
}

}  // namespace mesquite::games::quake3
