#include "catalog/quake/game_folder.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "catalog/names.hpp"
#include "catalog/quake/quake_engine.hpp"
#include "catalog/search.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/progs.hpp"
#include "vfs/folder.hpp"
#include "vfs/pak.hpp"

namespace mesquite::catalog::quake {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

// Files are read when the game first needs them, perhaps on several threads, and a zip is for one at a time.
class Shelf {
 public:
  vfs::FileTree::Opener opener_of(const Item& item) const {
    return [item, turn = turn_] {
      const std::scoped_lock lock(*turn);
      return extension_of(item.name) == ".pak" ? Unpacker().read_game(item) : Unpacker().read({&item, 1}).front();
    };
  }

  vfs::FileTree tree_under(const std::string& root, std::span<const Item> items) const {
    vfs::FileTree tree;
    // Those with no number, which the original would not load, come after the rest.
    std::multimap<int, const Item*> paks;
    for (const Item& item : items) {
      if (!item.name.starts_with(root)) continue;
      const std::string path = item.name.substr(root.size());
      const bool is_at_top = path.find('/') == std::string::npos;
      if (is_at_top && extension_of(path) == ".pak") {
        paks.emplace(pak_number(path).value_or(1000), &item);
      } else {
        tree.add(is_at_top && (extension_of(path) == ".bsp" || extension_of(path) == ".lit") ? "maps/" + path : path,
                 opener_of(item));
      }
    }
    for (const auto& [number, item] : paks) {
      if (number < 1000 || paks.begin()->first == 1000) add_pak(tree, opener_of(*item)());
    }
    return tree;
  }

 private:
  std::shared_ptr<std::mutex> turn_ = std::make_shared<std::mutex>();
};

// The folder that would be the mod's, if this file is where it belongs.
std::optional<std::string> root_implied_by(const Item& item, bool is_surely_for_quake) {
  const std::string folder = folder_of(item.name);
  const std::string lower = to_lower(folder);
  const bool is_ours = item.kind.engine == &engine() && (item.kind.role == Role::Game || item.kind.role == Role::Mod);
  if (!is_ours && !is_surely_for_quake) return std::nullopt;
  for (const std::string_view own : {"/maps/"sv, "/progs/"sv, "/sound/"sv, "/music/"sv, "/gfx/"sv}) {
    // A folder of that name above the one that was named does not count.
    const std::size_t place = lower.rfind(own);
    const bool is_in_package = place != std::string::npos && place + 1 >= item.package.size();
    if (is_in_package && extension_of(item.name) != ".pak") return folder.substr(0, place + 1);
  }
  const std::string extension = extension_of(item.name);
  const bool is_at_a_top =
      is_ours ? extension != ".mdl" && extension != ".spr"
              : extension == ".cfg" || extension == ".pak" || name_of(item.name) == "progs.dat" || extension == ".bsp";
  return is_at_a_top ? std::optional(folder) : std::nullopt;
}

vfs::FileTree read_single(const Item& item) {
  vfs::FileTree tree;
  const File file = Shelf().opener_of(item)();
  const auto add = [&](const std::string& path, const File& contents) {
    tree.add(path, [contents] { return contents; });
  };
  if (vfs::has_pak_signature(file.bytes)) {
    add_pak(tree, file);
  } else if (formats::quake::has_bsp_signature(file.bytes)) {
    add("maps/" + stem_of(item.name) + ".bsp", file);
    if (const auto lit =
            item.zip ? std::nullopt : vfs::find_ignoring_case(fs::path(item.path).replace_extension(".lit")))
      add("maps/" + stem_of(item.name) + ".lit", read_file(*lit));
  } else {
    add(formats::quake::has_progs_signature(file.bytes) ? "progs.dat"
        : name_of(item.name) == "gfx.wad"               ? "gfx.wad"
                                                        : "progs/" + name_of(item.name),
        file);
  }
  return tree;
}

}  // namespace

std::optional<int> pak_number(std::string_view path) {
  const std::string stem = stem_of(path);
  const bool is_numbered = extension_of(path) == ".pak" && stem.starts_with("pak") && stem.size() > 3 &&
                           stem.size() < 7 && stem.find_first_not_of("0123456789", 3) == std::string::npos;
  return is_numbered ? std::optional(std::stoi(stem.substr(3))) : std::nullopt;
}

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

void add_pak(vfs::FileTree& tree, const File& pak) {
  tree.add_pak(pak);
  if (tree.contains("pics/colormap.pcx") || !tree.paths("models/", ".md2").empty()) {
    throw DataError(pak.name, "it is a pak file for Quake II, which Mesquite does not support yet",
                    "`mesquite games` lists the games that it can play.");
  }
}

vfs::FileTree read_folder(const std::string& folder) {
  const std::string root = folder.empty() ? "./" : folder;
  std::vector<Item> items;
  if (std::error_code error; fs::is_directory(root, error)) {
    for (const fs::path& path : vfs::walk_folder(root).files)
      items.push_back({.name = path, .size = fs::file_size(path, error), .path = path});
    std::ranges::sort(items, {}, &Item::name);
  } else if (const std::optional<Location> inside = find_inside_zip(root)) {
    items = Unpacker().unpack({inside->path}).items;
  }
  return Shelf().tree_under(root, items);
}

std::optional<vfs::FileTree> read_mod(const Contents& contents, bool is_surely_for_quake) {
  if (!contents.is_package) {
    const Kind& kind = contents.items.front().kind;
    const bool is_ours = kind.engine == &engine() && (kind.role == Role::Game || kind.role == Role::Mod);
    return is_ours ? std::optional(read_single(contents.items.front())) : std::nullopt;
  }
  // Deeper ones are sources, or optional extras.
  std::map<std::ptrdiff_t, std::set<std::string>> roots_by_depth;
  for (const bool takes_any_file : {false, is_surely_for_quake}) {
    if (!roots_by_depth.empty()) break;
    for (const Item& item : contents.items) {
      if (const auto root = root_implied_by(item, takes_any_file))
        roots_by_depth[std::ranges::count(*root, '/')].insert(*root);
    }
  }
  if (roots_by_depth.empty()) return std::nullopt;
  const std::set<std::string>& roots = roots_by_depth.begin()->second;
  if (roots.size() > 1)
    throw DataError(contents.name, "it holds several mods: " + listed(std::vector(roots.begin(), roots.end())),
                    "Name one of them.");
  return Shelf().tree_under(*roots.begin(), contents.items);
}

}  // namespace mesquite::catalog::quake
