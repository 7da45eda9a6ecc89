#include "games/quake3/shell/mods.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/quake3/files/game_folders.hpp"
#include "vfs/folder.hpp"

namespace mesquite::games::quake3 {
namespace {

namespace fs = std::filesystem;

// What the menus have room for.
constexpr std::size_t longest_description = 47;
constexpr std::size_t longest_listed_name = 15;

constexpr vfs::WalkLimits own_entries{.depth = 0, .entries = 4096};

std::optional<Mod> mod_in(const fs::path& folder) {
  const vfs::Listing listing = vfs::walk_folder(folder, own_entries);
  const auto is_pak = [](const fs::path& path) { return equal_ignoring_case(path.extension().native(), ".pk3"); };
  const auto holds_modules = [](const fs::path& path) { return equal_ignoring_case(path.filename().native(), "vm"); };
  if (std::ranges::none_of(listing.files, is_pak) && std::ranges::none_of(listing.folders, holds_modules))
    return std::nullopt;

  Mod mod{.name = folder_name_for(folder.filename().native()), .folder = folder};
  for (const fs::path& path : listing.files) {
    if (!equal_ignoring_case(path.filename().native(), "description.txt")) continue;
    const Bytes head = vfs::read_head(path, longest_description).value_or(Bytes());
    const std::string_view text = trim(as_text(head));
    mod.description = printable(text.substr(0, text.find_first_of("\r\n")));
  }
  if (mod.description.empty()) mod.description = mod.name;
  return mod;
}

}  // namespace

std::vector<Mod> find_mods(const SearchPath& path) {
  const GameFolder& base = *path.folders().front();
  std::vector<fs::path> folders{path.folders().back()->place};
  if (!base.place.empty())
    std::ranges::move(vfs::walk_folder(base.place.parent_path(), own_entries).folders, std::back_inserter(folders));

  std::vector<Mod> mods;
  for (const fs::path& folder : folders) {
    const std::optional<Mod> mod = folder.empty() || folder == base.place ? std::nullopt : mod_in(folder);
    if (mod && std::ranges::count(mods, mod->name, &Mod::name) == 0) mods.push_back(*mod);
  }
  std::ranges::sort(mods, {}, &Mod::name);
  return mods;
}

std::optional<Mod> find_mod(const SearchPath& path, std::string_view name) {
  const std::vector<Mod> mods = find_mods(path);
  for (const std::size_t length : {std::string::npos, longest_listed_name}) {
    for (const Mod& mod : mods) {
      if (equal_ignoring_case(mod.name.substr(0, length), folder_name_for(name))) return mod;
    }
  }
  return std::nullopt;
}

}  // namespace mesquite::games::quake3
