#include "games/sector/doom/demos.hpp"

#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/new_game.hpp"
#include "games/sector/stored_demos.hpp"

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

void write_flags(const game::Setup& setup, formats::doom::Demo& stored) {
  if (setup.has("solo-net")) stored.flags.emplace_back("-solo-net");
  if (const auto chosen = setup.options.find("gameversion"); chosen != setup.options.end()) {
    const auto* const executable = std::ranges::find(executables, to_lower(chosen->second), &Executable::version);
    stored.flags.emplace_back((executable != executables.end() ? *executable : executables.front()).flag);
  }
}

}  // namespace

game::Demo from_stored(const Content& content, const formats::doom::Demo& stored) {
  // The original makes the best of a zero.
  const bool fourth = stored.episode == 0 && content.edition().campaign == Campaign::Ultimate;
  const PlaceInCampaign place{.episode = fourth ? 4 : std::max(stored.episode, 1), .map = std::max(stored.map, 1)};
  game::Demo demo = common_part_of(stored, content.map_name(place));
  demo.watched =
      static_cast<game::Seat>(std::ranges::count(std::span(stored.present).first(stored.console_player), true));

  auto& options = demo.setup.options;
  if (stored.deathmatch != 0) options[stored.deathmatch == 2 ? "altdeath" : "deathmatch"];
  if (stored.fast) options["fast"];
  if (std::ranges::count(stored.flags, "-solo-net") != 0) options["solo-net"];
  for (const auto& [flag, version] : executables) {
    if (std::ranges::count(stored.flags, flag) != 0) options["gameversion"] = version;
  }
  return demo;
}

formats::doom::Demo to_stored(const Content& content, const game::Demo& demo) {
  const game::Setup& setup = demo.setup;
  const PlaceInCampaign place = content.first_place(setup);
  const Continuity game = first_continuity(content, setup);
  auto stored = store_common_part<formats::doom::Demo>(content, demo, place, game);
  stored.deathmatch = setup.has("altdeath") ? 2 : static_cast<int>(game.mode.is_deathmatch());
  stored.fast = setup.has("fast");
  stored.console_player = player_at(game, demo.watched).index;
  write_flags(setup, stored);
  return stored;
}

}  // namespace mesquite::games::sector::doom
