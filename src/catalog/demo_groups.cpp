// Sorts a batch of demos by the game and the mods that each needs.
#include <algorithm>
#include <map>

#include "catalog/catalog.hpp"
#include "catalog/demos.hpp"
#include "catalog/search.hpp"
#include "catalog/selection.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// For each demo, the ids of the games found that suit it best. None suits a file that is no demo.
std::vector<Words> candidates_for(const Request& request) {
  Search search(request.folders);
  std::map<std::pair<const Engine*, std::string>, Words> known;
  std::vector<Words> candidates;
  for (const File& demo : request.demos) {
    const Engine* const engine = engine_of(demo);
    const auto [entry, is_new] = known.try_emplace({engine, engine != nullptr ? engine->game_clues(demo) : ""});
    if (is_new && engine != nullptr) {
      for (const GameFile& game : engine->best_games(search.games_of(engine), {}, {&demo, 1}))
        entry->second.push_back(game.id);
    }
    candidates.push_back(entry->second);
  }
  return candidates;
}

// A demo that suits several games goes with the one that the rest of the batch points to.
Words choose_games(const Request& request) {
  const std::vector<Words> candidates = candidates_for(request);
  std::map<std::string, double> votes;
  for (const Words& ids : candidates) {
    for (const std::string& id : ids) votes[id] += 1.0 / static_cast<double>(ids.size());
  }
  Words chosen;
  for (const Words& ids : candidates)
    chosen.push_back(ids.empty() ? "" : std::ranges::max(ids, {}, [&](const std::string& id) { return votes[id]; }));
  return chosen;
}

// Equal for demos that can be opened together.
std::vector<Words> needs_of(const Request& request) {
  const bool is_game_named = !request.game.empty();
  const Words games = is_game_named ? Words(request.demos.size()) : choose_games(request);
  std::map<fs::path, bool> is_zip_with_mod;
  std::vector<Words> needs;
  for (const File& demo : request.demos) {
    const fs::path origin = origin_of(demo);
    const auto [zip, is_new] = is_zip_with_mod.try_emplace(origin);
    if (is_new && origin != demo.name) zip->second = holds_mod({origin});
    const Engine* const engine = is_game_named ? nullptr : engine_of(demo);
    Words mods = engine != nullptr ? engine->recorded_mods(demo) : Words{};
    if (zip->second) {
      needs.push_back({"zip", origin});
    } else if (!mods.empty()) {
      mods.insert(mods.begin(), {"footer", games[needs.size()], origin.parent_path()});
      needs.push_back(std::move(mods));
    } else {
      needs.push_back({"game", games[needs.size()]});
    }
  }
  return needs;
}

}  // namespace

std::vector<std::vector<std::size_t>> group_demos(const Request& request) {
  const std::vector<Words> needs = request.files.empty() ? needs_of(request) : std::vector<Words>(request.demos.size());
  std::map<Words, std::size_t> places;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < needs.size(); ++index) {
    const auto [place, is_new] = places.try_emplace(needs[index], groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(index);
  }
  return groups;
}

}  // namespace mesquite::catalog
