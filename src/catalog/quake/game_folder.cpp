#include "catalog/quake/game_folder.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "catalog/mod_roots.hpp"
#include "catalog/names.hpp"
#include "catalog/search.hpp"
#include "vfs/folder.hpp"
#include "vfs/pak.hpp"

namespace mesquite::catalog::quake {
namespace {

namespace fs = std::filesystem;

// The folder that would be the mod's, if this file is where it belongs.
std::optional<std::string> root_implied_by(const Item& item, const FolderCustoms& customs, bool takes_any_file) {
  const std::string folder = folder_of(item.name);
  const std::string lower = to_lower(folder);
  const std::string extension = extension_of(item.name);
  const bool is_ours = customs.is_sign_of_mod(item);
  if (!is_ours && !takes_any_file) return std::nullopt;
  for (const std::string_view own : customs.inner_folders) {
    // A folder of that name above the one that was named does not count.
    const std::size_t place = lower.rfind(own);
    const bool is_in_package = place != std::string::npos && place + 1 >= item.package.size();
    if (is_in_package && extension != ".pak") return folder.substr(0, place + 1);
  }
  const bool is_at_a_top =
      is_ours ? extension != ".mdl" && extension != ".md2" && extension != ".spr"
              : extension == ".cfg" || extension == ".pak" || name_of(item.name) == "progs.dat" || extension == ".bsp";
  return is_at_a_top ? std::optional(folder) : std::nullopt;
}

}  // namespace

std::optional<int> pak_number(std::string_view path) {
  const std::string stem = stem_of(path);
  const bool is_numbered = extension_of(path) == ".pak" && stem.starts_with("pak") && stem.size() > 3 &&
                           stem.size() < 7 && stem.find_first_not_of("0123456789", 3) == std::string::npos;
  return is_numbered ? std::optional(std::stoi(stem.substr(3))) : std::nullopt;
}

std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

bool owns_folder(const File& file) { return pak_number(file.name) || !vfs::has_pak_signature(file.bytes); }

bool exists(const std::string& path) {
  const std::optional<Location> found = find_path(path, {});
  if (!found || found->inside.empty()) return found.has_value();
  return !or_warning(ignore_warning, [&] { return Unpacker().unpack(*found).items; }).empty();
}

File read_item(const Item& item) {
  return extension_of(item.name) == ".pak" ? Unpacker().read_game(item) : Unpacker().read({&item, 1}).front();
}

vfs::FileTree read_folder(const std::string& folder, const FolderCustoms& customs) {
  const std::string root = folder.empty() ? "./" : folder;
  std::vector<Item> items;
  if (std::error_code error; fs::is_directory(root, error)) {
    for (const fs::path& path : vfs::walk_folder(root).files)
      items.push_back({.name = path, .size = fs::file_size(path, error), .path = path});
    std::ranges::sort(items, {}, &Item::name);
  } else if (const std::optional<Location> inside = find_inside_zip(root)) {
    items = Unpacker().unpack({inside->path}).items;
  }
  return read_under(root, items, customs);
}

std::optional<std::string> find_root(const Contents& contents, const FolderCustoms& customs, bool is_surely_a_mod) {
  ModRoots roots;
  for (const bool takes_any_file : {false, is_surely_a_mod}) {
    if (!roots.empty()) break;
    for (const Item& item : contents.items) {
      if (const auto root = root_implied_by(item, customs, takes_any_file)) roots.add(*root);
    }
  }
  return roots.choose(contents.name);
}

vfs::FileTree read_under(const std::string& root, std::span<const Item> items, const FolderCustoms& customs) {
  constexpr int unnumbered = 1000;
  // Files are read when the game first needs them, perhaps on several threads, and a zip is for one at a time.
  const auto turn = std::make_shared<std::mutex>();
  vfs::FileTree tree;
  std::multimap<int, const Item*> paks;
  for (const Item& item : items) {
    if (!item.name.starts_with(root)) continue;
    const std::string path = item.name.substr(root.size());
    const std::string extension = path.find('/') == std::string::npos ? extension_of(path) : "";
    if (extension == ".pak") {
      paks.emplace(pak_number(path).value_or(unnumbered), &item);
      continue;
    }
    tree.add(extension == ".bsp" || extension == ".lit" ? "maps/" + path : path, [item, turn] {
      const std::scoped_lock lock(*turn);
      return read_item(item);
    });
  }
  for (const auto& [number, item] : paks) {
    if (number < unnumbered || customs.loads_every_pak || paks.begin()->first == unnumbered)
      tree.add_pak(read_item(*item));
  }
  return tree;
}

}  // namespace mesquite::catalog::quake
