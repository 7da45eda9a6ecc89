// Holds the table of what each folder of src/ may include against the #include lines.
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace mesquite {
namespace {

namespace fs = std::filesystem;
using Folders = std::vector<std::string_view>;

// A folder may include itself, base, the folders in its row, and whatever those may include. The longest name that
// fits a path is its row.
const std::map<std::string_view, Folders>& table() {
  static const std::map<std::string_view, Folders> rows{
      {"base", {}},
      {"vfs", {}},
      {"net", {}},
      {"formats", {"vfs"}},
      {"vm", {"formats"}},
      {"terrain", {"formats"}},
      {"scene", {"formats", "terrain"}},
      {"game", {"scene"}},
      {"games/sector", {"game", "vm", "net"}},
      {"games/sector/doom", {"games/sector"}},
      {"games/sector/raven", {"games/sector"}},
      {"games/sector/heretic", {"games/sector/raven"}},
      {"games/sector/hexen", {"games/sector/raven"}},
      {"games/sector/strife", {"games/sector"}},
      {"games/wolf", {"game"}},
      {"games/brush", {"net"}},
      {"games/console", {"games/brush", "game"}},
      {"games/quake1", {"games/console", "vm"}},
      {"games/quake2", {"games/console", "vm"}},
      {"games/quake3", {"games/brush", "game", "vm", "net"}},
      {"catalog",
       {"games/sector/doom", "games/sector/heretic", "games/sector/hexen", "games/sector/strife", "games/wolf",
        "games/quake1", "games/quake2", "games/quake3"}},
      {"render", {"scene"}},
      {"audio", {"scene"}},
      {"host", {"game", "net", "render", "audio"}},
      {"study", {"catalog", "host"}},
      {"library", {"catalog", "host"}},
      {"platform", {"game", "render", "audio"}},
      {"apps", {"catalog", "host", "study", "platform"}},
  };
  return rows;
}

// Empty if it has none.
std::string_view row_of(std::string_view path) {
  std::string_view found;
  for (const auto& [folder, allowed] : table()) {
    if (path.starts_with(std::string(folder) + '/')) found = folder;
  }
  return found;
}

bool may_include(std::string_view from, std::string_view to) {
  return to == from || to == "base" ||
         std::ranges::any_of(table().at(from), [&](std::string_view below) { return may_include(below, to); });
}

bool is_allowed(std::string_view row, std::string_view header, bool is_quoted) {
  if (header.starts_with("SDL")) return row == "platform";
  if (header.find("../") != std::string_view::npos) return false;
  return !is_quoted || may_include(row, row_of(header));
}

// The headers that the file may not include, each followed by a space.
std::string forbidden_includes(std::string_view path, std::istream&& text) {
  if (row_of(path).empty()) return "its folder is not in the table";
  std::string forbidden;
  for (std::string line; std::getline(text, line);) {
    std::string_view rest = trim(line);
    if (!rest.starts_with('#')) continue;
    rest = trim(rest.substr(1));
    const std::size_t open = rest.find_first_of("\"<");
    if (!rest.starts_with("include") || open == std::string_view::npos) continue;
    const std::string_view header = rest.substr(open + 1, rest.find_first_of("\">", open + 1) - open - 1);
    if (!is_allowed(row_of(path), header, rest[open] == '"')) forbidden += std::string(header) + ' ';
  }
  return forbidden;
}

TEST(Layering, EveryFileKeepsToTheTable) {
  const fs::path sources = fs::path(MESQUITE_SOURCE_DIR) / "src";
  int files = 0;
  for (const fs::path& path : fs::recursive_directory_iterator(sources)) {
    if (!path.extension().native().ends_with("pp")) continue;
    const std::string name = path.lexically_relative(sources);
    EXPECT_EQ(forbidden_includes(name, std::ifstream(path)), "") << name;
    ++files;
  }
  EXPECT_GT(files, 0);
}

// Those at the top of a namespace, with the namespaces around them.
std::vector<std::string> types_defined_in(std::istream&& text) {
  std::vector<std::string> types;
  std::vector<std::string> spaces{""};
  for (std::string line; std::getline(text, line);) {
    std::string keyword;
    std::string name;
    std::istringstream words(line);
    words >> keyword >> name;
    if (keyword == "enum") words >> name;
    if (line.starts_with("namespace ")) spaces.push_back(spaces.back() + name + "::");
    if (line.starts_with("}  // namespace")) spaces.pop_back();
    const bool is_type = line.starts_with("struct ") || line.starts_with("class ") || line.starts_with("enum class ");
    if (is_type && line.find('{') != std::string::npos && name.find_first_of("(<") == std::string::npos)
      types.push_back(spaces.back() + name);
  }
  return types;
}

// The linker would silently take one's functions for the other's.
TEST(Layering, NoTwoHeadersDefineTheSameType) {
  std::map<std::string, fs::path> homes;
  for (const char* folder : {"src", "tests", "fuzz"}) {
    for (const fs::path& path : fs::recursive_directory_iterator(fs::path(MESQUITE_SOURCE_DIR) / folder)) {
      if (path.extension() != ".hpp") continue;
      for (const std::string& type : types_defined_in(std::ifstream(path)))
        EXPECT_EQ(homes.try_emplace(type, path).first->second, path) << type;
    }
  }
  EXPECT_GT(homes.size(), 100);
}

TEST(Layering, BreachesAreCaught) {
  const auto check = [](std::string_view path) {
    return forbidden_includes(path, std::istringstream("#include <vector>\n#include \"vfs/wad.hpp\"\n"
                                                       "  # include \"game/game.hpp\"  // why\n#include <SDL2/SDL.h>\n"
                                                       "#include \"games/sector/doom/tables/tables.hpp\"\n"));
  };
  EXPECT_EQ(check("render/software/a.cpp"), "game/game.hpp SDL2/SDL.h games/sector/doom/tables/tables.hpp ");
  EXPECT_EQ(check("games/sector/a.cpp"), "SDL2/SDL.h games/sector/doom/tables/tables.hpp ");
  EXPECT_EQ(check("platform/a.cpp"), "games/sector/doom/tables/tables.hpp ");
  EXPECT_EQ(check("apps/cli/a.cpp"), "SDL2/SDL.h ");
  EXPECT_EQ(check("utils/a.cpp"), "its folder is not in the table");
  EXPECT_EQ(forbidden_includes("vfs/a.cpp", std::istringstream("#include \"base/../game/game.hpp\"")),
            "base/../game/game.hpp ");
}

}  // namespace
}  // namespace mesquite
