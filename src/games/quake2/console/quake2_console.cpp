#include "games/quake2/console/quake2_console.hpp"

#include "base/text.hpp"
#include "games/console/command.hpp"
#include "games/quake2/client/connection.hpp"
#include "games/quake2/client/intent.hpp"
#include "games/quake2/view/pen.hpp"
#include "games/quake2/view/preferences.hpp"

namespace mesquite::games::quake2 {
namespace {

using namespace std::string_view_literals;
using C = const console::Command&;
using Kind = game::Wish::Kind;

// For a game with no default.cfg. The program's own keys move, jump, fire, change weapons and open the inventory.
constexpr std::string_view default_script = R"(
bind c +movedown; bind 0 "use BFG10K"; bind g "use Grenades"
bind [ invprev; bind ] invnext; bind ENTER invuse; bind ' invdrop
bind F1 "cmd help"; bind x score; bind t messagemode
)";

// Those that are worth setting before there is a game. Any other can be given with `set`.
constexpr auto server_variables = std::to_array<brush::DefaultValue>({{"skill", "1"},
                                                                      {"deathmatch", "0"},
                                                                      {"coop", "0"},
                                                                      {"cheats", "0"},
                                                                      {"fraglimit", "0"},
                                                                      {"timelimit", "0"},
                                                                      {"timedemo", "0"}});

// F1 is the help computer, which a player needs more than the program's help.
constexpr std::array taken_keys{"F1"sv};

void watch(C c) { c.wish_for_file(c.variables().number("timedemo") != 0 ? Kind::TimeDemo : Kind::Watch); }

// A new game, unless it is `gamemap` in one of the player's own, which takes along what they carry.
void go_to_map(C c) {
  if (c.line.size() < 2) return c.say(c.name() + " needs a map. Type maps for a list.");
  if (to_lower(c.line[1]).ends_with(".dm2")) return watch(c);
  if (c.name() == "map" || !c.has_own_server()) return c.wish(Kind::Play, {}, c.line[1]);
  c.forward();
  c.close_console();
}

constexpr auto commands = std::to_array<console::CommandEntry>({
    {"map", go_to_map},
    {"gamemap", go_to_map},
    {"demomap", go_to_map},
    {"killserver", [](C c) { c.wish(Kind::Disconnect); }},
    {"record", [](C c) { c.wish_for_file(Kind::Record); }},
    {"menu_savegame", [](C c) { c.wish(Kind::SaveMenu); }},
    {"menu_loadgame", [](C c) { c.wish(Kind::LoadMenu); }},
    {"menu_keys", [](C c) { c.wish(Kind::OptionsMenu); }},
    {"menu_video", [](C c) { c.wish(Kind::OptionsMenu); }},
    {"menu_quit", [](C c) { c.wish(Kind::MainMenu); }},
});

}  // namespace

std::unique_ptr<game::Console> open_console(const std::shared_ptr<const Assets>& assets,
                                            const std::filesystem::path& user_folder) {
  return std::make_unique<console::Console>(
      console::Customs{
          .files = {assets, &assets->files()},
          .maps = playable_maps(assets->files()),
          .default_script = default_script,
          .first_script = "exec default.cfg; exec config.cfg; exec autoexec.cfg",
          .demo_extension = ".dm2",
          .step_seconds = step_seconds,
          .server_variables = server_variables,
          .view_variables = view_variables(),
          .player_variables = player_variables(),
          .commands = commands,
          // They are the game library's, and are here to be listed and completed.
          .server_commands = {"drop",   "give",   "god",    "help",     "invdrop",  "inven",    "invnext", "invprev",
                              "invuse", "kill",   "noclip", "notarget", "players",  "putaway",  "say",     "say_team",
                              "score",  "status", "use",    "wave",     "weaplast", "weapnext", "weapprev"},
          .forwards_any_command = true,
          .expands_variables = true,
          .binds_weapon_keys = true,
          .taken_keys = taken_keys,
          .font = {assets, &assets->art().font()},
          .describe_backdrop = [assets](auto&&... place) { describe_backdrop(assets->art(), place...); },
      },
      user_folder);
}

}  // namespace mesquite::games::quake2
