#include "catalog/doom/licensees.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "catalog/doom/mod_maps.hpp"
#include "catalog/doom/other_ports.hpp"
#include "catalog/names.hpp"
#include "formats/doom/demo_raven.hpp"
#include "formats/strife/demo.hpp"
#include "games/sector/heretic/edition.hpp"
#include "games/sector/hexen/edition.hpp"
#include "games/sector/strife/edition.hpp"
#include "vfs/folder.hpp"

namespace mesquite::catalog::doom {
namespace {

using namespace std::string_view_literals;
using namespace games::sector;
using formats::doom::MapFormat;
using formats::doom::MapLumps;
using formats::doom::RavenFormat;

template <auto recognise>
std::optional<Title> title_of(const vfs::Wad& wad) {
  const auto edition = recognise(wad);
  return edition ? std::optional(Title{edition->id, edition->name}) : std::nullopt;
}

constexpr auto hexens_lumps = std::to_array<Name8>({"MAPINFO", "ANIMDEFS", "SNDINFO"});

constexpr auto licensees = std::to_array<Licensee>({
    {.name = "Heretic", .recognise = title_of<heretic::recognise>, .load = heretic::load, .has_episodes = true},
    {.name = "Hexen",
     .recognise = title_of<hexen::recognise>,
     .load = hexen::load,
     .map_format = MapFormat::Hexen,
     .own_lumps = hexens_lumps},
    {.name = "Strife", .recognise = title_of<strife::recognise>, .load = strife::load, .companion = "voices.wad"},
});

// They come after all of Doom's, and a whole game before its sample.
constexpr int first_rank = 100;
constexpr std::array order{"heretic"sv,   "hexen"sv,   "strife1"sv,   "heretic1"sv,
                           "hexendemo"sv, "strife0"sv, "blasphemer"sv};

// One game that a demo could be of.
struct Reading {
  std::string_view licensee;
  std::string map;
  std::string game;  // The id, or the stem of the file, that it points to.
  std::vector<std::string> mods;
};

std::vector<Reading> readings_of(const File& file) {
  if (formats::strife::looks_like_demo(file.bytes)) return {{"Strife", fmt::format("MAP{:02}", file.bytes[2])}};
  std::vector<Reading> readings;
  for (const RavenFormat format : formats::doom::raven_formats_of(file.bytes)) {
    try {
      const formats::doom::RavenDemo demo = formats::doom::read_raven_demo(file, format, ignore_warning);
      std::string game = stem_of(demo.game);
      if (format == RavenFormat::Heretic) {
        readings.push_back({"Heretic", fmt::format("E{}M{}", demo.episode, demo.map), game, demo.mods});
        continue;
      }
      if (game.empty()) game = format == RavenFormat::HexenForFour ? "hexendemo" : "hexen";
      readings.push_back({"Hexen", fmt::format("MAP{:02}", demo.map), game, demo.mods});
    } catch (const DataError&) {
      continue;  // It is for whoever plays it to report.
    }
  }
  return readings;
}

// How badly a game suits, with the weightiest reason first.
struct Misfit {
  int demos_of_other_games = 0;
  bool lacks_mods_maps = false;
  std::size_t missing_flats = 0;
  int lumps_left_alone = 0;  // Of a mod without maps, which is most likely for the game whose lumps it replaces.
  bool is_licensed = false;
  int demos_without_map = 0;
  int demos_naming_another = 0;

  friend auto operator<=>(const Misfit&, const Misfit&) = default;
};

bool can_play(const Licensee* licensee, const MapLumps& map) {
  if (licensee == nullptr) return map.format() != MapFormat::Hexen;
  return map.format() == licensee->map_format && map.name().text().starts_with(licensee->has_episodes ? "E" : "MAP");
}

bool can_play_none(const Licensee* licensee, std::span<const vfs::Wad> mods) {
  return lacks_maps_of(mods, [licensee](const MapLumps& map) { return can_play(licensee, map); });
}

void weigh_mods(std::span<const vfs::Wad> mods, const vfs::Wad& game, const auto& has_lump, Misfit& misfit) {
  const Names flats = flats_used_by(mods);
  misfit.missing_flats = std::ranges::count_if(flats, [&](Name8 name) { return !has_lump(name); });
  for (const vfs::Wad& mod : flats.empty() ? mods : mods.first(0)) {
    for (const vfs::Lump& lump : mod.lumps()) misfit.lumps_left_alone += game.find(lump.name) == nullptr;
  }
}

Misfit measure(const GameFile& game, std::span<const vfs::Wad> mods, std::span<const std::vector<Reading>> demos) {
  const vfs::Wad wad(game.file);
  const std::optional<LicensedGame> licensed = recognise_licensed(wad);
  const Licensee* const licensee = licensed ? licensed->licensee : nullptr;
  const auto has_lump = [&](Name8 name) {
    return wad.find(name) != nullptr ||
           std::ranges::any_of(mods, [name](const vfs::Wad& mod) { return mod.find(name) != nullptr; });
  };
  Misfit misfit{.lacks_mods_maps = can_play_none(licensee, mods), .is_licensed = licensed.has_value()};
  weigh_mods(mods, wad, has_lump, misfit);
  for (const std::vector<Reading>& readings : demos) {
    const auto reading = std::ranges::find(readings, licensed ? licensee->name : "", &Reading::licensee);
    if (reading == readings.end()) {
      misfit.demos_of_other_games += licensed || !readings.empty();
      continue;
    }
    misfit.demos_without_map += !has_lump(reading->map);
    misfit.demos_naming_another +=
        !reading->game.empty() && reading->game != game.id && reading->game != stem_of(game.file.name);
  }
  return misfit;
}

}  // namespace

std::optional<LicensedGame> recognise_licensed(const vfs::Wad& wad) {
  for (const Licensee& licensee : licensees) {
    if (const std::optional<Title> title = licensee.recognise(wad))
      return LicensedGame{&licensee, *title,
                          first_rank + static_cast<int>(std::ranges::find(order, title->id) - order.begin())};
  }
  return std::nullopt;
}

bool looks_like_licensed_demo(const Clues& clues) {
  if (formats::strife::looks_like_demo(clues.head)) return true;
  if (extension_of(clues.path) == ".lmp") return formats::doom::has_raven_header(clues.head);
  return !formats::doom::raven_formats_of(clues.head).empty();
}

std::string licensed_game_clues(const File& demo) {
  std::string clues;
  for (const Reading& reading : readings_of(demo))
    clues += fmt::format("{} {} {};", reading.licensee, reading.map, reading.game);
  return clues;
}

std::vector<std::string> licensed_recorded_mods(const File& demo) {
  const std::vector<Reading> readings = readings_of(demo);
  return readings.empty() ? std::vector<std::string>{} : readings.front().mods;
}

std::vector<GameFile> best_family(std::span<const GameFile> games, std::span<const Part> parts,
                                  std::span<const File> demos) {
  const auto is_licensed = [](const GameFile& game) { return game.rank >= first_rank; };
  if (std::ranges::none_of(games, is_licensed)) return {games.begin(), games.end()};
  const std::vector<vfs::Wad> mods = wads_among(parts);
  std::vector<std::vector<Reading>> readings;
  std::ranges::transform(demos, std::back_inserter(readings), readings_of);
  std::vector<Misfit> misfits;
  for (const GameFile& game : games) misfits.push_back(measure(game, mods, readings));

  const Misfit least = std::ranges::min(misfits);
  std::vector<GameFile> best;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (least.is_licensed ? misfits[i] == least : !is_licensed(games[i])) best.push_back(games[i]);
  }
  return best;
}

std::shared_ptr<const game::Content> load_licensed(const Licensee& licensee, Sources sources, const Diagnostics& warn) {
  check_licensed_for_other_ports(sources.mods, licensee.own_lumps, warn);
  for (const vfs::Wad& mod : sources.mods) {
    if (maps_of(mod).empty() || !can_play_none(&licensee, sources.mods)) continue;
    throw DataError(mod.file().name,
                    fmt::format("it is made for another game: its map {} has no place in {}",
                                printable(maps_of(mod).front().name().text()), licensee.name),
                    "Name that game with --game.");
  }
  if (!licensee.companion.empty()) {
    const auto is_it = [&](const vfs::Wad& mod) { return name_of(mod.file().name) == licensee.companion; };
    const auto path =
        vfs::find_ignoring_case(std::filesystem::path(sources.game.file().name).replace_filename(licensee.companion));
    if (path && std::ranges::none_of(sources.mods, is_it)) sources.mods.emplace(sources.mods.begin(), read_file(*path));
  }
  return licensee.load(std::move(sources), warn);
}

}  // namespace mesquite::catalog::doom
