#include "apps/player/launch.hpp"

#include <algorithm>

#include "apps/player/save_slots.hpp"
#include "catalog/names.hpp"
#include "catalog/plan.hpp"

namespace mesquite::player {
namespace {

bool suits(const game::Content& content, const game::Demo& demo) {
  const auto is_loaded = [&](const std::string& name) {
    return std::ranges::any_of(content.identity().files,
                               [&](const File& file) { return catalog::name_of(file.name) == catalog::name_of(name); });
  };
  return (demo.recorded_game.empty() || is_loaded(demo.recorded_game)) &&
         std::ranges::all_of(demo.recorded_mods, is_loaded);
}

}  // namespace

bool asks_for_a_game(const Options& options) {
  const catalog::Request& request = options.request;
  return !request.game.empty() || !request.files.empty() || !request.demos.empty() || options.start_at_once ||
         !options.builtin_demo.empty() || options.time_demo || !options.record.empty() || !options.load.empty();
}

Options with_save_recognised(Options options) {
  catalog::Request& request = options.request;
  if (const auto save = std::ranges::find_if(request.files, is_saved_game); save != request.files.end()) {
    options.load = *save;
    request.files.erase(save);
  }
  if (!options.load.empty() && request.game.empty() && request.files.empty()) {
    request.game = host::read_save_header(options.load).game_id;
  }
  return options;
}

std::vector<File> demos_for(const game::Content& content, const std::vector<std::filesystem::path>& paths) {
  try {
    catalog::Plan plan =
        catalog::make_plan({.game = content.identity().files.front().name, .files = paths}, ignore_warning);
    if (!plan.parts.empty() || plan.demos.empty() || !suits(content, content.read_demo(plan.demos.front()))) return {};
    return std::move(plan.demos);
  } catch (const DataError&) {
    return {};  // Opening them afresh will either work or say why not.
  }
}

}  // namespace mesquite::player
