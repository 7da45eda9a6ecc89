#include "study/files/surroundings.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "catalog/names.hpp"
#include "catalog/plan.hpp"
#include "catalog/search.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake2/pictures.hpp"
#include "study/files/listing.hpp"
#include "vfs/folder.hpp"

namespace mesquite::study {
namespace {

namespace fs = std::filesystem;

// A game's folder is no further above one of its files.
constexpr std::size_t most_folders_up = 6;

struct FamilyRow {
  std::string_view engine;
  std::string_view title;
  std::string_view palette;
};

constexpr std::array<FamilyRow, 4> families{{{"doom", "Doom", "playpal"},
                                             {"quake", "Quake", "gfx/palette.lmp"},
                                             {"quake2", "Quake II", "pics/colormap.pcx"},
                                             {"quake3", "Quake III", ""}}};

const FamilyRow& row_of(Family family) { return families[static_cast<std::size_t>(family)]; }

std::string key_of(std::string_view path) {
  std::string key = folded_name(path);
  return key.erase(0, key.find_first_not_of('/'));
}

// With its closing slash, or empty.
std::string folder_of(std::string_view path) { return std::string(path.substr(0, path.rfind('/') + 1)); }

bool is_named_as_pack(std::string_view path) {
  const std::string extension = catalog::extension_of(path);
  return extension == ".pak" || extension == ".pk3";
}

// The name comes from a game's file, and so may not lead upwards.
std::optional<fs::path> find_on_disk(const std::string& folder, const std::string& key) {
  if (key.find("..") != std::string::npos || key.find('\0') != std::string::npos) return std::nullopt;
  return or_warning(ignore_warning, [&] { return vfs::find_ignoring_case(fs::path(folder) / key); });
}

std::vector<Entry> files_on_disk(const fs::path& folder) {
  std::vector<fs::path> paths = vfs::walk_folder(folder, {.depth = 0}).files;
  std::ranges::sort(paths, {}, [](const fs::path& path) { return folded_name(path.native()); });
  std::vector<Entry> files;
  files.reserve(paths.size());
  for (const fs::path& path : paths) files.emplace_back(disk_source(path, path.native()));
  return files;
}

}  // namespace

Surroundings::Surroundings(const std::string& game, std::vector<fs::path> game_folders)
    : game_folders_(std::move(game_folders)) {
  if (!game.empty())
    named_game_ =
        open_entry(catalog::make_plan({.game = game, .folders = game_folders_}, ignore_warning).game.file.name);
}

const Surroundings::Shelf& Surroundings::shelf_of(const Entry& archive) {
  const auto [place, is_new] = shelves_.try_emplace(archive.where());
  Shelf& shelf = place->second;
  if (!is_new) return shelf;
  const bool is_wad = archive.format() == Format::Wad;
  for (const Entry& entry : or_warning(ignore_warning, [&] { return archive.entries(); })) {
    const std::string key = key_of(entry.name());
    // A flat may have a patch's name, and nothing asks for a flat.
    if (is_wad && entry.format() == Format::Flat) continue;
    shelf.entries.insert_or_assign(key, entry);
  }
  for (const auto& [key, entry] : shelf.entries) {
    if (is_named_as_pack(key)) shelf.packs.emplace(folder_of(key), entry);
  }
  return shelf;
}

const Surroundings::Shelf& Surroundings::packs_on_disk(const fs::path& folder) {
  const auto [place, is_new] = shelves_.try_emplace(folder.native() + '\0');
  if (!is_new) return place->second;
  for (const Entry& file : files_on_disk(folder)) {
    if (is_named_as_pack(file.name())) place->second.packs.emplace("", file);
  }
  return place->second;
}

// As in the games, later ones hide earlier.
void Surroundings::add_packs(const Shelf& shelf, const std::string& folder, std::vector<Place>& places) {
  for (auto [first, end] = shelf.packs.equal_range(folder); end != first;)
    places.push_back({&shelf_of((--end)->second), {}});
}

std::vector<Surroundings::Place> Surroundings::places_near(const Entry& entry) {
  std::vector<Place> places;
  if (is_archive(entry.format())) places.push_back({&shelf_of(entry), {}});
  const Entry* inner = &entry;
  for (; inner->holder() != nullptr; inner = inner->holder()) {
    if (!is_archive(inner->holder()->format()) || inner->holder()->format() == Format::Xz) continue;
    const Shelf& shelf = shelf_of(*inner->holder());
    std::string folder = key_of(inner->name());
    for (std::size_t up = 0; up == 0 || !folder.empty(); ++up) {
      folder = up < most_folders_up ? folder_of(catalog::without_closing_slashes(folder)) : std::string();
      places.push_back({&shelf, folder});
      add_packs(shelf, folder, places);
    }
  }
  if (inner->path() == nullptr) return places;

  const bool is_loose = inner->format() != Format::Pak && inner->format() != Format::Zip;
  fs::path folder = catalog::without_closing_slashes(fs::absolute(*inner->path()).lexically_normal());
  for (std::size_t up = 0; up < (is_loose ? most_folders_up : 1) && folder.has_relative_path(); ++up) {
    folder = folder.parent_path();
    places.push_back({nullptr, folder});
    add_packs(packs_on_disk(folder), {}, places);
  }
  return places;
}

std::optional<Entry> Surroundings::choose_game(const Entry* wad, Family family) {
  const catalog::Engine* const engine = *std::ranges::find(catalog::engines(), row_of(family).engine,
                                                           [](const auto* each) { return each->customs().engine; });
  const std::vector<catalog::GameFile> games = catalog::Search(game_folders_).games_of(engine);
  if (games.empty()) return std::nullopt;
  std::vector<catalog::Part> parts;
  if (wad != nullptr) parts.push_back({.file = wad->read()});
  const std::vector best = or_warning(ignore_warning, [&] { return engine->best_games(games, parts, {}); });
  return open_entry((best.empty() ? games : best).front().file.name);
}

std::vector<Surroundings::Place> Surroundings::places_in_game(const Entry& near, Family family) {
  if (named_game_) return places_near(*named_game_);
  const Entry* wad = &near;
  while (wad != nullptr && wad->format() != Format::Wad) wad = wad->holder();
  const auto [game, is_new] = games_.try_emplace({family, wad != nullptr ? wad->where() : std::string()});
  if (is_new) game->second = choose_game(wad, family);
  return game->second ? places_near(*game->second) : std::vector<Place>();
}

std::optional<Entry> Surroundings::find(const Entry& near, Family family, std::string_view path) {
  const std::string key = key_of(path);
  const auto look_in = [&](const std::vector<Place>& places) -> std::optional<Entry> {
    for (const auto& [shelf, folder] : places) {
      if (shelf != nullptr) {
        auto found = shelf->entries.find(folder + key);
        if (found == shelf->entries.end() && family == Family::Doom) found = shelf->entries.find(folder + key + ".lmp");
        if (found != shelf->entries.end()) return found->second;
      } else if (const auto file = find_on_disk(folder, family == Family::Doom ? key + ".lmp" : key)) {
        return Entry(disk_source(*file, file->native()));
      }
    }
    return std::nullopt;
  };
  const std::scoped_lock lock(mutex_);
  std::optional<Entry> found = look_in(places_near(near));
  return found ? found : look_in(places_in_game(near, family));
}

void Surroundings::add_files(const Place& place, std::string_view folder, std::vector<Entry>& files) {
  if (place.shelf == nullptr) {
    if (const auto path = find_on_disk(place.folder, std::string(folder)))
      std::ranges::move(files_on_disk(*path), std::back_inserter(files));
    return;
  }
  const std::string prefix = place.folder + std::string(folder);
  const auto& entries = place.shelf->entries;
  for (auto each = entries.lower_bound(prefix); each != entries.end() && each->first.starts_with(prefix); ++each) {
    if (folder_of(each->first) == prefix) files.push_back(each->second);
  }
}

std::vector<Entry> Surroundings::find_all(const Entry& near, Family family, std::string_view folder) {
  const std::scoped_lock lock(mutex_);
  std::vector<Entry> files;
  for (const Place& place : places_near(near)) add_files(place, folder, files);
  for (const Place& place : places_in_game(near, family)) add_files(place, folder, files);
  return files;
}

std::vector<Entry> Surroundings::files_beside(const Entry& entry) {
  const std::scoped_lock lock(mutex_);
  std::vector<Entry> files;
  if (const std::vector<Place> places = places_near(entry); !places.empty()) add_files(places.front(), {}, files);
  return files;
}

formats::Palette Surroundings::palette(const Entry& near, Family family) {
  // Heretic shows the end of its second episode in a palette of its own.
  std::optional<Entry> source = near.name() == "E2END" ? find(near, family, "e2pal") : std::nullopt;
  if (!source) source = find(near, family, row_of(family).palette);
  if (!source) {
    throw DataError(fmt::format("No palette of {} was found", row_of(family).title),
                    "pictures cannot be converted without their game's", "Name the game with --game.");
  }
  const std::scoped_lock lock(mutex_);
  if (const auto known = palettes_.find(source->where()); known != palettes_.end()) return known->second;
  const File file = source->read();
  return palettes_[file.name] =
             family == Family::Quake2 ? formats::quake2::read_pcx(file).palette : formats::quake::read_palette(file);
}

}  // namespace mesquite::study
