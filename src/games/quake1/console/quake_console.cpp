#include "games/quake1/console/quake_console.hpp"

#include <fmt/core.h>

#include "games/console/command.hpp"
#include "games/quake1/server/commands.hpp"
#include "games/quake1/server/server.hpp"
#include "games/quake1/view/pen.hpp"
#include "games/quake1/view/preferences.hpp"

namespace mesquite::games::quake1 {
namespace {

using C = const console::Command&;
using Kind = game::Wish::Kind;

void identify(C c) {
  const bool is_name = c.name() == "name";
  const std::string variable = is_name ? "_cl_name" : "_cl_color";
  if (c.line.size() == 1) return c.show(variable);
  const int colours =
      (truncated(c.line.number(1)) & 15) * 16 + (truncated(c.line.number(c.line.size() > 2 ? 2 : 1)) & 15);
  c.assign(variable, is_name ? c.line.from(1) : std::to_string(colours));
  if (c.has_server()) c.forward();
}

std::string introduce(const brush::Variables& variables) {
  const int colours = truncated(variables.number("_cl_color"));
  return fmt::format("name {}\ncolor {} {}\n", brush::in_quotes(variables.text("_cl_name")), colours >> 4 & 15,
                     colours & 15);
}

void go_to_map(C c) {
  if (!c.customs().files->contains(map_path(map_name(c.line[1]))))
    return c.say(fmt::format("There is no map \"{}\". Type maps for a list.", c.line[1]));
  if (!c.has_own_server()) return c.wish(Kind::Play, {}, c.line[1]);
  c.forward();
  c.close_console();
}

void record(C c) {
  if (c.line.size() == 2) return c.say("record needs a name and a map, since a demo starts with its level");
  c.wish_for_file(Kind::Record);
}

constexpr auto commands = std::to_array<console::CommandEntry>({
    {"adopt", [](C c) { c.adopt(c.line[1], c.line[2]); }},
    {"name", identify, game::Author::Stranger},
    {"color", identify, game::Author::Stranger},
    {"bf", [](C c) { c.forward(); }},
    {"v_cshift", [](C c) { c.forward(); }},
    {"play", [](C c) { c.forward(); }},
    {"map", go_to_map},
    {"changelevel", go_to_map},
    {"record", record},
    {"timedemo", [](C c) { c.wish_for_file(Kind::TimeDemo); }},
    {"help", [](C c) { c.wish(Kind::Help); }},
    // Every quake.rc has these two. The command line and the title's demos are seen to elsewhere.
    {"stuffcmds", [](C /*c*/) {}},
    {"startdemos", [](C /*c*/) {}},
});

constexpr auto player_variables = std::to_array<brush::DefaultValue>({{"_cl_name", "player"}, {"_cl_color", "0"}});

}  // namespace

std::unique_ptr<game::Console> open_console(const std::shared_ptr<const Assets>& assets,
                                            const std::filesystem::path& user_folder) {
  return std::make_unique<console::Console>(
      console::Customs{
          .files = {assets, &assets->files()},
          .maps = playable_maps(assets->files()),
          .first_script = assets->files().contains("quake.rc") ? "exec quake.rc"
                                                               : "exec default.cfg; exec config.cfg; exec autoexec.cfg",
          .demo_extension = ".dem",
          .step_seconds = step_seconds,
          .server_variables = server_variables(),
          .view_variables = view_variables(),
          .player_variables = player_variables,
          .introduce = introduce,
          .commands = commands,
          .server_commands = server_command_names(),
          .font = {assets, &assets->font()},
          .describe_backdrop = [assets](auto&&... place) { describe_backdrop(*assets, place...); },
      },
      user_folder);
}

}  // namespace mesquite::games::quake1
