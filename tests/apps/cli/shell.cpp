#include "shell.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <sys/wait.h>

#include "support/map_builder.hpp"

namespace mesquite::test {
namespace {

constexpr std::string_view preamble = R"sh(
cd "$(dirname "$0")" || exit 99
exec >.out 2>.err </dev/null
set -o pipefail
unset DISPLAY WAYLAND_DISPLAY DOOMWADDIR DOOMWADPATH
export HOME=$PWD XDG_CONFIG_HOME=$PWD/.config XDG_DATA_HOME=$PWD/.data SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
CASTLE='--game freedoom2.wad --mod castle.wad'
PATH=$(dirname ')sh" MESQUITE_PROGRAM "'):$PATH\n";

}  // namespace

ShellResult Shell::run(const std::string& script) const {
  const auto path = folder.write(".script", bytes_of(std::string(preamble) + script));
  // NOLINTNEXTLINE(bugprone-command-processor): running a shell is the point.
  const int status = std::system(fmt::format("bash '{}'", path.string()).c_str());
  const auto text_of = [&](const char* name) { return std::string(as_text(read_file(folder.path() / name).bytes)); };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_of(".out"), text_of(".err")};
}

std::string Shell::output_of(const std::string& script) const {
  const ShellResult result = run(script);
  EXPECT_EQ(result.status, 0) << script << "\n" << result.err;
  return result.out;
}

std::string Shell::refusal_of(const std::string& script) const {
  const ShellResult result = run(script);
  EXPECT_EQ(result.status, 2) << script << "\n" << result.err;
  return result.err;
}

void CastleShell::SetUp() {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  std::filesystem::create_symlink(freedoom.name, folder.path() / "freedoom2.wad");

  constexpr std::int16_t walk_over_exit = 52;
  constexpr std::int16_t health_bonus = 2014;
  MapBuilder map;
  const auto hall = map.add({.width = 512});
  const auto porch = map.add_east({});
  map.between(hall, porch, {.special = walk_over_exit});
  map.put(hall, MapBuilder::player_start);
  map.put(hall, health_bonus, {.x = 100});
  map.put(hall, health_bonus, {.x = -200});
  folder.write("castle.wad", map.wad().file().bytes);

  write("run.lmp", exit_run());
  formats::doom::Demo idle = new_demo();
  idle.commands.resize(70);
  write("idle.lmp", idle);
}

formats::doom::Demo CastleShell::new_demo() { return {.skill = 3, .present = {true}}; }

formats::doom::Demo CastleShell::exit_run() {
  formats::doom::Demo demo = new_demo();
  demo.commands.assign(70, {.forward = 50});
  return demo;
}

void CastleShell::write(const std::string& name, const formats::doom::Demo& demo) const {
  folder.write(name, formats::doom::write_demo(demo));
}

}  // namespace mesquite::test
