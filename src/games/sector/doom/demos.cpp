#include "games/sector/doom/demos.hpp"

#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/commands.hpp"
#include "games/sector/doom/new_game.hpp"

namespace mesquite::games::sector::doom {
namespace {

struct Executable {
  std::string_view flag;  // As later ports note it in a demo's footer.
  std::string_view version;
};

constexpr std::array<Executable, 7> executables{{{"-complevel 2", "1.9"},
                                                 {"-complevel 3", "ultimate"},
                                                 {"-complevel 4", "final"},
                                                 {"-gameversion 1.9", "1.9"},
                                                 {"-gameversion ultimate", "ultimate"},
                                                 {"-gameversion final", "final"},
                                                 {"-gameversion final2", "final2"}}};

game::Setup setup_of(const Content& content, const formats::doom::Demo& stored) {
  // The original makes the best of a zero.
  const bool fourth = stored.episode == 0 && content.edition().campaign == Campaign::Ultimate;
  const PlaceInCampaign place{.episode = fourth ? 4 : std::max(stored.episode, 1), .map = std::max(stored.map, 1)};
  game::Setup setup{.map = std::string(map_name(content.edition(), place).text()),
                    .skill = stored.skill + 1,
                    .purpose = game::Purpose::Replay};

  std::string& players = setup.options["players"];
  for (std::size_t index = 0; index < stored.present.size(); ++index) {
    if (stored.present[index]) players += static_cast<char>('1' + index);
  }
  setup.seats = static_cast<int>(players.size());

  const auto note = [&setup](bool on, const char* option) {
    if (on) setup.options[option];
  };
  note(stored.deathmatch != 0, stored.deathmatch == 2 ? "altdeath" : "deathmatch");
  note(stored.respawn, "respawn");
  note(stored.fast, "fast");
  note(stored.no_monsters, "nomonsters");
  note(stored.long_tics, "longtics");
  note(std::ranges::count(stored.flags, "-solo-net") != 0, "solo-net");
  for (const auto& [flag, version] : executables) {
    if (std::ranges::count(stored.flags, flag) != 0) setup.options["gameversion"] = version;
  }
  return setup;
}

void write_footer(const Content& content, const game::Setup& setup, formats::doom::Demo& stored) {
  const std::vector<File>& files = content.identity().files;
  stored.game = files.front().name;
  for (const File& mod : std::span(files).subspan(1)) stored.mods.push_back(mod.name);
  if (setup.has("solo-net")) stored.flags.emplace_back("-solo-net");
  if (const auto chosen = setup.options.find("gameversion"); chosen != setup.options.end()) {
    const auto* const executable = std::ranges::find(executables, to_lower(chosen->second), &Executable::version);
    stored.flags.emplace_back((executable != executables.end() ? *executable : executables.front()).flag);
  }
}

}  // namespace

game::Demo from_stored(const Content& content, const formats::doom::Demo& stored) {
  game::Demo demo{.setup = setup_of(content, stored),
                  .watched = static_cast<game::Seat>(
                      std::ranges::count(std::span(stored.present).first(stored.console_player), true)),
                  .recorded_game = stored.game,
                  .recorded_mods = stored.mods};
  demo.commands.reserve(stored.commands.size());
  for (const TicCommand& command : stored.commands) demo.commands.push_back(pack({command}));
  return demo;
}

formats::doom::Demo to_stored(const Content& content, const game::Demo& demo) {
  const game::Setup& setup = demo.setup;
  const PlaceInCampaign place = content.first_place(setup);
  const Continuity game = first_continuity(content, setup);
  formats::doom::Demo stored{.long_tics = setup.has("longtics"),
                             .skill = static_cast<int>(game.mode.skill),
                             .episode = place.episode,
                             .map = place.map,
                             .deathmatch = setup.has("altdeath") ? 2 : static_cast<int>(game.mode.is_deathmatch()),
                             .respawn = setup.has("respawn"),
                             .fast = setup.has("fast"),
                             .no_monsters = game.mode.no_monsters,
                             .console_player = player_at(game, demo.watched).index};
  std::ranges::transform(std::span(game.players.values).first(player_count), stored.present.begin(), &Player::present);
  stored.commands.reserve(demo.commands.size());
  for (const game::Command& command : demo.commands) stored.commands.push_back(unpack(command).command);
  write_footer(content, setup, stored);
  return stored;
}

}  // namespace mesquite::games::sector::doom
