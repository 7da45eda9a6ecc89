// `play`: hands the command line's wishes to the program in a window.
#include <algorithm>

#include <fmt/core.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/loading.hpp"
#include "apps/cli/output/json_line.hpp"
#include "apps/player/player.hpp"

namespace mesquite::cli {
namespace {

player::Options to_player_options(const Arguments& arguments, Console& console) {
  const Arguments::Play& play = arguments.play;
  const game::Setup& setup = arguments.setup;
  player::Options options{.request = {.game = arguments.game,
                                      .files = {arguments.files.begin(), arguments.files.end()},
                                      .needs_server = !setup.orders.empty() || !setup.server.empty()},
                          .setup = setup,
                          .start_at_once = !setup.map.empty() || !setup.server.empty() || setup.skill || play.watch,
                          .time_demo = play.time_demo,
                          .record = play.record,
                          .load = play.load,
                          .watch = play.watch,
                          .fullscreen = play.fullscreen,
                          .renderer = arguments.renderer,
                          .threads = arguments.threads,
                          .sound = !play.no_sound,
                          .music = !play.no_music,
                          .frames = play.frames,
                          .echo = [&console](std::string_view line) { console.note(line); }};
  if (arguments.size) options.size = {arguments.size->width, arguments.size->height};
  if (arguments.classic) options.classic = true;

  std::erase_if(options.request.files, [&](const std::filesystem::path& word) {
    const std::optional<std::string> builtin = builtin_demo_name(word);
    if (builtin) options.builtin_demo = *builtin;
    return builtin.has_value();
  });
  for (const std::string& word : arguments.demos) {
    if (const std::optional<std::string> builtin = resolve_builtin_demo(word)) {
      options.builtin_demo = *builtin;
    } else {
      std::ranges::copy(catalog::gather_demos(word, console.warnings()), std::back_inserter(options.request.demos));
    }
  }
  return options;
}

}  // namespace

Status play(const Arguments& arguments, Console& console) {
  const auto [tics, frames, seconds] = player::play(to_player_options(arguments, console), console.warnings());
  if (arguments.json) {
    console.print(JsonLine().add("tics", tics).add("frames", frames).add("seconds", seconds).text());
  } else if (arguments.play.time_demo) {
    console.print(fmt::format("{} tics and {} frames in {:.3f} seconds: {:.1f} frames a second", tics, frames, seconds,
                              frames / std::max(seconds, 1e-6)));
  }
  return Status::Done;
}

}  // namespace mesquite::cli
