#include "catalog/search.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "base/text.hpp"
#include "catalog/catalog.hpp"
#include "catalog/names.hpp"
#include "catalog/places.hpp"
#include "catalog/scan.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

bool is_file(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error);
}

std::optional<fs::path> find_with_any_extension(const fs::path& path, std::span<const std::string_view> extensions) {
  if (std::optional<fs::path> found = vfs::find_ignoring_case(path)) return found;
  if (is_named_as_data(path.native())) return std::nullopt;
  for (const std::string_view extension : extensions) {
    if (std::optional<fs::path> found = vfs::find_ignoring_case(fs::path(path) += extension)) return found;
  }
  return std::nullopt;
}

std::vector<std::string_view> mod_extensions() {
  std::vector<std::string_view> extensions = from_all_engines(&Customs::data_extensions);
  extensions.emplace_back(".zip");
  std::ranges::copy(from_all_engines(&Customs::demo_extensions), std::back_inserter(extensions));
  return extensions;
}

}  // namespace

std::optional<Location> find_inside_zip(const fs::path& path) {
  for (fs::path outer = path.parent_path(); outer.has_relative_path(); outer = outer.parent_path()) {
    const std::optional<fs::path> found = vfs::find_ignoring_case(outer);
    if (!found) continue;
    if (!is_file(*found) || !vfs::Zip::has_signature(vfs::read_head(*found, head_size).value_or(Bytes{}))) break;
    const fs::path inside = (path.lexically_relative(outer) / "").parent_path();
    return Location{*found, inside == "." ? "" : inside.string()};
  }
  return std::nullopt;
}

std::optional<Location> find_path(const fs::path& typed, std::span<const std::string_view> extensions) {
  if (typed.empty()) return std::nullopt;
  const fs::path path = expand_home(typed);
  if (const std::optional<fs::path> found = find_with_any_extension(path, extensions)) return Location{*found};
  if (std::error_code error; fs::is_symlink(path, error)) {
    throw DataError(
        printable(path.native()),
        fmt::format("it is a link to {}, which is not there", printable(fs::read_symlink(path, error).native())),
        "Mend the link, or attach the disk that it leads to.");
  }
  if (std::optional<Location> inside = find_inside_zip(path)) return inside;
  // As a batch file for Windows has it.
  std::string with_slashes = path;
  std::ranges::replace(with_slashes, '\\', '/');
  return with_slashes != path.native() ? find_path(with_slashes, extensions) : std::nullopt;
}

const std::vector<fs::path>& Search::folders() {
  if (!folders_) folders_ = search_folders(extra_folders_);
  return *folders_;
}

const std::vector<GameFile>& Search::games() {
  if (!games_) games_ = scan_for_games(folders());
  return *games_;
}

std::vector<GameFile> Search::games_of(const Engine* engine) {
  std::vector<GameFile> own = games();
  std::erase_if(own, [&](const GameFile& game) { return game.engine != engine; });
  return own;
}

Location Search::locate(const fs::path& typed) {
  if (typed.empty()) throw DataError("\"\"", "the name is empty", "Name a file.");
  std::optional<Location> found = find_path(typed, mod_extensions());
  if (typed.has_parent_path()) {
    if (found) return *found;
    throw DataError(printable(typed.native()), "there is no such file or folder", "Check the name.");
  }

  // Many keep their mods in a folder called "doom", which must not hide the game of that id.
  if (found && is_file(found->path)) return *found;
  if (std::optional<Location> game = find_id(typed.native())) return *game;
  if (!found) found = find_name(typed, {});
  // The game's classic name stands for it, whatever its file is called here.
  const bool is_classic = is_among(name_of(typed.native()), from_all_engines(&Customs::game_names));
  if (!found && is_classic) found = find_id(stem_of(typed.native()));
  if (found) return *found;

  std::vector<std::string> ids;
  for (const GameFile& game : games()) ids.push_back(game.id);
  throw DataError(printable(typed.native()), "there is no such file, folder or game",
                  ids.empty() ? how_to_get_a_game()
                              : fmt::format("{} The games there are {}.", where_it_looked(), listed(ids, 20)));
}

std::optional<Location> Search::find_name(const fs::path& name, const fs::path& folder) {
  std::vector<fs::path> places = folders();
  if (!folder.empty()) places.insert(places.begin(), folder);
  for (const fs::path& place : places) {
    const std::optional<fs::path> found = find_with_any_extension(place / name, mod_extensions());
    if (found && is_file(*found)) return Location{*found};
  }
  return std::nullopt;
}

std::optional<Location> Search::find_id(const std::string& id) {
  if (id.find('.') != std::string::npos) return std::nullopt;
  const auto game = std::ranges::find(games(), to_lower(id), &GameFile::id);
  return game != games().end() ? std::optional(Location{game->file.name}) : std::nullopt;
}

std::string Search::where_it_looked() {
  // There is no room for all, so a folder's siblings come last.
  std::vector<std::string> names;
  std::vector<std::string> siblings;
  std::set<std::filesystem::path> parents;
  for (const std::filesystem::path& folder : folders())
    (parents.insert(folder.parent_path()).second ? names : siblings).push_back(folder);
  names.insert(names.end(), siblings.begin(), siblings.end());
  return fmt::format("Mesquite looked in {}, and for installs by Steam, GOG and Heroic.", listed(names, 20));
}

std::string Search::how_to_get_a_game() {
  std::string advice = where_it_looked() + " Put a game's file in one of those folders, or name it with --game.";
  for (const Engine* engine : engines()) advice += fmt::format(" {}", engine->customs().free_game);
  return advice;
}

}  // namespace mesquite::catalog
