#include "host/verdict.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include <fmt/format.h>

#include "base/text.hpp"
#include "host/replay.hpp"

namespace mesquite::host {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<std::string>;

std::string bare_name(const File& file) { return printable(fs::path(file.name).filename().native()); }

Names only_in(const Names& names, const Names& others) {
  Names result;
  for (const std::string& name : names) {
    if (std::ranges::none_of(others, [&](const std::string& other) { return equal_ignoring_case(name, other); }))
      result.push_back(name);
  }
  return result;
}

// Recorders list each kind of file together, so only the order within a kind means anything.
Names in_order_by_kind(Names names) {
  for (std::string& name : names) name = to_lower(name);
  std::ranges::stable_sort(names, {}, [](const std::string& name) { return fs::path(name).extension(); });
  return names;
}

}  // namespace

bool Verdict::finishes_a_level() const { return std::ranges::any_of(progress.levels, &game::LevelResult::finished); }

Verdict judge_demo(const game::Content& content, const game::Demo& demo, const std::string& name,
                   const ReferenceTrace* reference) {
  Replay replay(content, demo, name);
  std::optional<Difference> difference;
  if (reference != nullptr) {
    ReferenceTrace::Comparison comparison(*reference, replay.game());
    while (!replay.at_end() && !difference) {
      replay.advance();
      difference = comparison.compare_row(replay.game());
    }
    if (!difference) difference = comparison.compare_end();
  }
  while (!replay.at_end()) replay.advance();
  return {.steps = replay.length(),
          .step_length = replay.game().step_length(),
          .progress = replay.game().progress(demo.watched),
          .difference = difference};
}

Names compare_with_recording(const game::Identity& loaded, const game::Demo& demo) {
  if (demo.recorded_game.empty() && demo.recorded_mods.empty()) return {};

  Names notes;
  const std::string game_file = bare_name(loaded.files.front());
  if (!demo.recorded_game.empty() && !equal_ignoring_case(demo.recorded_game, game_file) &&
      !equal_ignoring_case(fs::path(demo.recorded_game).stem().native(), loaded.id)) {
    notes.push_back(fmt::format("it was recorded with the game {}, not {}", demo.recorded_game, game_file));
  }

  Names mods;
  for (const File& file : std::span(loaded.files).subspan(1)) mods.push_back(bare_name(file));
  const Names missing = only_in(demo.recorded_mods, mods);
  const Names extra = only_in(mods, demo.recorded_mods);
  if (!missing.empty())
    notes.push_back(fmt::format("it was recorded with {}, not loaded here", fmt::join(missing, ", ")));
  if (!extra.empty()) notes.push_back(fmt::format("it was recorded without {}", fmt::join(extra, ", ")));
  if (missing.empty() && extra.empty() && in_order_by_kind(mods) != in_order_by_kind(demo.recorded_mods))
    notes.push_back(fmt::format("it was recorded with its mods in the order {}", fmt::join(demo.recorded_mods, ", ")));
  return notes;
}

}  // namespace mesquite::host
