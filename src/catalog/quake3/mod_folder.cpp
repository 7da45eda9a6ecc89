#include "catalog/quake3/mod_folder.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/text.hpp"
#include "catalog/mod_roots.hpp"
#include "catalog/names.hpp"
#include "catalog/quake3/quake3_engine.hpp"
#include "catalog/search.hpp"
#include "games/quake3/files/game_folders.hpp"

namespace mesquite::catalog::quake3 {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;
using games::quake3::GameFolder;
using games::quake3::Pak;

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

bool is_folder_on_disk(const std::string& folder) {
  std::error_code error;
  return fs::is_directory(folder.empty() ? "." : folder, error);
}

// The name of the pk3 that it is, or is in. The catalog opens pk3 files as it does any zip. Empty for a loose file.
std::string pak_of(const Item& item, const Contents& contents) {
  if (extension_of(item.name) == ".pk3") return item.name;
  // One that was named is a pak by another name if its modules or maps are at its top.
  const bool is_renamed = item.zip && item.package == contents.name && extension_of(item.package) != ".zip";
  return item.zip && (extension_of(item.package) == ".pk3" || is_renamed) ? item.package : "";
}

bool is_sign_of_quake3(const Item& item) {
  const std::string extension = extension_of(item.name);
  return (item.kind.engine == &engine() && item.kind.role != Role::Demo) ||
         is_among(extension, std::array{".qvm"sv, ".shader"sv, ".arena"sv, ".bot"sv, ".aas"sv, ".skin"sv}) ||
         name_of(item.name).starts_with("qagame");
}

// The folder that would be the mod's, if this file is where it belongs.
std::optional<std::string> root_implied_by(const Item& item, const Contents& contents, bool is_surely_for_quake3) {
  if (const std::string pak = pak_of(item, contents); !pak.empty()) return folder_of(pak);
  if (!is_sign_of_quake3(item) && !is_surely_for_quake3) return std::nullopt;
  const std::string folder = folder_of(item.name);
  for (const std::string_view own : {"/vm/"sv, "/maps/"sv, "/scripts/"sv, "/models/"sv, "/textures/"sv, "/sound/"sv}) {
    // A folder of that name above the one that was named does not count.
    const std::size_t place = to_lower(folder).rfind(own);
    if (place != std::string::npos && place + 1 >= item.package.size()) return folder.substr(0, place + 1);
  }
  return is_sign_of_quake3(item) || extension_of(item.name) == ".cfg" ? std::optional(folder) : std::nullopt;
}

GameFolder gather(const std::string& root, const Contents& contents) {
  // Loose files are read when the game first needs them, perhaps on several threads, and a zip is for one at a time.
  const auto turn = std::make_shared<std::mutex>();
  GameFolder folder;
  std::map<std::string, File> paks;
  for (const Item& item : contents.items) {
    if (!item.name.starts_with(root)) continue;
    const std::string pak = pak_of(item, contents);
    if (pak.empty()) {
      const std::string path = item.name.substr(root.size());
      const bool is_bare_map =
          path.find('/') == std::string::npos && (extension_of(path) == ".bsp" || extension_of(path) == ".aas");
      folder.loose_files.add(is_bare_map ? "maps/" + path : path, [item, turn] {
        const std::scoped_lock lock(*turn);
        return Unpacker().read({&item, 1}).front();
      });
    } else if (folder_of(pak) == root && !paks.contains(to_upper(pak))) {
      paks[to_upper(pak)] = pak == item.name ? Unpacker().read_game(item) : item.zip->file();
    }
  }
  for (const auto& [key, file] : paks)
    folder.paks.push_back(std::make_shared<const Pak>(file, fs::path(file.name).stem()));
  return folder;
}

}  // namespace

GameFolder read_base_folder(const std::string& folder) {
  if (is_folder_on_disk(folder)) return games::quake3::read_game_folder(folder.empty() ? "." : folder);
  GameFolder zipped =
      gather(folder, Unpacker().unpack({find_inside_zip(folder + "pak0.pk3").value_or(Location{}).path}));
  zipped.name = games::quake3::folder_name_for(fs::path(folder).parent_path().stem().native());
  return zipped;
}

std::optional<ModFolder> read_mod(const Contents& contents, bool is_surely_for_quake3) {
  const auto is_ours = [](const Item& item) { return item.kind.engine == &engine() && item.kind.role != Role::Demo; };
  const auto is_for_another = [](const Item& item) {
    return item.kind.engine != &engine() && (item.kind.role == Role::Mod || item.kind.role == Role::Game);
  };
  if (!contents.is_package && !is_ours(contents.items.front())) return std::nullopt;
  if (std::ranges::none_of(contents.items, is_sign_of_quake3) &&
      (!is_surely_for_quake3 || std::ranges::any_of(contents.items, is_for_another))) {
    return std::nullopt;
  }

  ModRoots roots;
  for (const Item& item : contents.items) {
    if (item.kind.role == Role::Damaged && extension_of(item.name) == ".pk3") throw item.refusal();
    if (const auto root =
            contents.is_package ? root_implied_by(item, contents, is_surely_for_quake3) : folder_of(item.name))
      roots.add(*root);
  }
  const std::optional<std::string> chosen = roots.choose(contents.name);
  if (!chosen) return std::nullopt;

  const std::string& root = *chosen;
  if (is_folder_on_disk(contents.name)) {
    if (is_folder_on_disk(root)) return ModFolder{games::quake3::read_game_folder(root)};
  }
  ModFolder mod{gather(root, contents), root.size() <= contents.name.size() + 1};
  mod.folder.name = games::quake3::folder_name_for(
      (mod.is_loose ? fs::path(contents.name).stem() : fs::path(root).parent_path().filename()).native());
  return mod;
}

}  // namespace mesquite::catalog::quake3
