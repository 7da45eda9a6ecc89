#include "apps/player/launch.hpp"

#include <algorithm>

#include "apps/player/sitting/save_slots.hpp"
#include "catalog/plan.hpp"
#include "host/verdict.hpp"
#include "vfs/folder.hpp"

namespace mesquite::player {

bool asks_for_a_game(const Options& options) {
  const catalog::Request& request = options.request;
  return !request.game.empty() || !request.files.empty() || !request.demos.empty() || options.start_at_once ||
         !options.builtin_demo.empty() || options.time_demo || !options.record.empty() || !options.load.empty() ||
         request.needs_server || !options.terrain.empty();
}

Options with_save_recognised(Options options) {
  catalog::Request& request = options.request;
  if (const auto save = std::ranges::find_if(request.files, is_saved_game); save != request.files.end()) {
    options.load = *save;
    request.files.erase(save);
  }
  if (options.load.empty() || !request.game.empty() || !request.files.empty()) return options;
  if (!host::is_original_save(options.load)) {
    request.game = host::read_save_header(options.load).game_id;
    return options;
  }
  // The original keeps its saves among the files of the game, or of the mod.
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::absolute(options.load, error).parent_path();
  const auto base = vfs::find_ignoring_case(folder.parent_path() / "id1");
  if (base && (vfs::find_ignoring_case(folder / "pak0.pak") || vfs::find_ignoring_case(folder / "progs.dat"))) {
    request.game = *base;
    if (*base != folder) request.files = {folder};
  }
  request.needs_server = true;
  return options;
}

std::vector<File> demos_to_watch(const game::Content& content, const Options& options, std::vector<File> found) {
  found.insert(found.begin(), options.request.demos.begin(), options.request.demos.end());
  if (!options.builtin_demo.empty()) found.insert(found.begin(), content.builtin_demo(options.builtin_demo));
  if (options.time_demo && found.empty()) throw DataError("-timedemo", "there is no demo to time", "Name one.");
  return found;
}

std::vector<File> demos_for(const game::Content& content, const std::vector<std::filesystem::path>& paths) {
  try {
    catalog::Plan plan =
        catalog::make_plan({.game = content.identity().files.front().name, .files = paths}, ignore_warning);
    if (!plan.parts.empty() || plan.demos.empty()) return {};
    if (!host::compare_with_recording(content.identity(), content.read_demo(plan.demos.front())).empty()) return {};
    return std::move(plan.demos);
  } catch (const DataError&) {
    return {};  // Opening them afresh will either work or say why not.
  }
}

}  // namespace mesquite::player
