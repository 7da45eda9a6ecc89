#include "catalog/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "catalog/demos.hpp"
#include "catalog/names.hpp"
#include "catalog/search.hpp"
#include "catalog/selection.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_recorded_mods = 32;

std::optional<Location> find_folder(const fs::path& path) {
  const std::optional<Location> found = find_path(path, {});
  std::error_code error;
  return found && fs::is_directory(found->path, error) ? found : std::nullopt;
}

std::optional<Location> find_mod_folder(std::span<const GameFile> games, const fs::path& name) {
  for (const GameFile& game : games) {
    if (game.folder.empty()) continue;
    if (auto beside = find_folder((fs::path(game.folder) / ".." / name).lexically_normal())) return beside;
  }
  // A mod may be no more than its installed code. The other engine's own programs lie among those folders.
  for (const GameFile& game : games) {
    for (const fs::path& home : game.engine->customs().mod_homes) {
      if (auto installed = find_folder(home / name)) return installed;
    }
  }
  return std::nullopt;
}

// A demo alone is enough if it says which mods it needs and they are at hand.
void add_recorded_mods(Selection& selection, Search& search, const Engine& engine, std::span<const File> demos,
                       const Diagnostics& warn) {
  const File& first = demos.front();
  const std::vector<std::string> names = engine.recorded_mods(first);
  if (!std::ranges::all_of(demos, [&](const File& demo) { return engine.recorded_mods(demo) == names; })) return;
  const fs::path folder = origin_of(first).parent_path();
  for (const std::string& name : std::span(names).first(std::min(names.size(), max_recorded_mods))) {
    std::optional<Location> location = search.find_name(name, folder);
    if (!location) location = find_mod_folder(search.games_of(&engine), name);
    if (location) {
      warn(fmt::format("{}: loading {}, which it was recorded with", first.name, printable(location->path.native())));
      selection.add_file(*location);
    } else {
      warn(fmt::format("{}: it was recorded with {}, which was not found: put that beside it, or name it with --mod",
                       first.name, name));
    }
  }
}

// Demos that came in a zip with a mod were recorded on it. Returns whether they did.
bool add_accompanying_mod(Selection& selection, std::span<const File> demos, const Diagnostics& warn) {
  const fs::path zip = origin_of(demos.front());
  const auto is_inside = [&](const File& demo) { return demo.name.starts_with(zip.native() + '/'); };
  const bool gave_the_game = !selection.games().empty() && selection.source_of_games().starts_with(zip.native());
  if (gave_the_game || !std::ranges::all_of(demos, is_inside) || !holds_mod({zip})) return false;
  warn(fmt::format("{}: loading the mod that came with its demos", zip.native()));
  selection.add_file({zip});
  return true;
}

// As in "-game hipnotic", a bare name may be that of a folder beside the game's own. It must not hide a game's id.
Location locate_mod(Search& search, const Selection& selection, const fs::path& typed) {
  if (std::error_code error;
      !typed.empty() && !typed.has_parent_path() && !fs::exists(typed, error) && !is_named_as_data(typed.native())) {
    if (selection.games().empty() && std::ranges::count(search.games(), to_lower(typed.native()), &GameFile::id) != 0)
      return search.locate(typed);
    if (const auto beside = find_mod_folder(selection.games().empty() ? search.games() : selection.games(), typed))
      return *beside;
  }
  return search.locate(typed);
}

// The first of which a game is at hand.
const Engine* engine_with_servers(Search& search) {
  for (const GameFile& game : search.games()) {
    if (game.engine->customs().has_servers) return game.engine;
  }
  return *std::ranges::find_if(engines(), [](const Engine* engine) { return engine->customs().has_servers; });
}

GameFile choose_named_game(const Selection& selection, std::span<const Part> parts, std::span<const File> demos) {
  const std::vector<GameFile>& games = selection.games();
  if (games.size() == 1) return games.front();
  const std::vector<GameFile> best = games.front().engine->best_games(games, parts, demos);
  if (std::ranges::all_of(best, [&](const GameFile& game) { return game.id == best.front().id; })) return best.front();
  std::vector<std::string> names;
  names.reserve(best.size());
  for (const GameFile& game : best) names.push_back(game.file.name);
  throw DataError(selection.source_of_games(), "it holds several games: " + listed(names, 12), "Name one of them.");
}

GameFile choose_found_game(Search& search, const Engine* engine, std::span<const Part> parts,
                           std::span<const File> demos, const Diagnostics& warn) {
  const std::vector<GameFile> games = engine != nullptr ? search.games_of(engine) : search.games();
  if (games.empty() && !parts.empty()) engine->require_companions(parts.front().file);
  if (games.empty())
    throw DataError("No game was found", "Mesquite plays from a game's own data files", search.how_to_get_a_game());
  if (engine == nullptr) return games.front();

  const std::vector<GameFile> best = engine->best_games(games, parts, demos);
  // A mod's maps play alike on any game that suits them, but a demo on the wrong game's map goes astray.
  if (best.size() > 1 && parts.empty() && !demos.empty()) {
    warn(fmt::format("{}: it could be for several games, so {} is a guess: name its game with --game",
                     demos.front().name, best.front().name));
  }
  return best.front();
}

}  // namespace

Plan make_plan(const Request& request, const Diagnostics& warn) {
  Search search(request.folders);
  Selection selection(warn);
  if (!request.game.empty()) selection.add_game(search.locate(request.game));
  for (const fs::path& typed : request.files) selection.add_file(locate_mod(search, selection, typed));

  std::vector<File> demos = request.demos;
  std::ranges::copy(selection.demos(), std::back_inserter(demos));
  const Engine* engine = selection.engine();
  if (engine == nullptr && !demos.empty()) engine = engine_of(demos.front());
  if (engine != nullptr && !demos.empty() && !selection.has_parts()) {
    if (!add_accompanying_mod(selection, demos, warn) && selection.games().empty())
      add_recorded_mods(selection, search, *engine, demos, warn);
  }

  if (engine == nullptr && request.needs_server && selection.games().empty()) engine = engine_with_servers(search);

  const std::vector<Part> parts = selection.parts();
  const GameFile game = selection.games().empty() ? choose_found_game(search, engine, parts, demos, warn)
                                                  : choose_named_game(selection, parts, demos);
  return {.game = game, .parts = parts, .demos = selection.demos()};
}

Opened open(const Request& request, const Diagnostics& warn) {
  Plan plan = make_plan(request, warn);
  return {.content = plan.game.engine->load(plan.game, plan.parts, warn), .demos = std::move(plan.demos)};
}

}  // namespace mesquite::catalog
