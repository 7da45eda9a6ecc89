#include "games/sector/raven/raven_demos.hpp"

#include "games/sector/orders.hpp"
#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::raven {
namespace {

// The header has no place for these, so they go in the footer.
constexpr std::array<std::string_view, 3> footer_flags{"-solo-net", "-deathmatch", "-randclass"};

}  // namespace

game::Demo from_stored(const SectorContent& content, const formats::doom::RavenDemo& stored) {
  const PlaceInCampaign place{.episode = std::max(stored.episode, 1), .map = std::max(stored.map, 1)};
  game::Demo demo{.setup = {.map = std::string(content.map_name(place).text()),
                            .skill = stored.skill + 1,
                            .purpose = game::Purpose::Replay},
                  .recorded_game = stored.game,
                  .recorded_mods = stored.mods};
  auto& options = demo.setup.options;
  std::string& players = options["players"];
  for (std::size_t index = 0; index < stored.present.size(); ++index) {
    if (stored.present[index]) players += static_cast<char>('1' + index);
  }
  demo.setup.seats = static_cast<int>(players.size());
  // The original's header has none of these, so whoever plays it names them again.
  options["open-switches"] = "deathmatch respawn nomonsters";
  if (stored.respawn) options["respawn"];
  if (stored.no_monsters) options["nomonsters"];
  if (stored.long_tics) options["longtics"];
  for (const std::string_view flag : footer_flags) {
    if (std::ranges::count(stored.flags, flag) != 0) options[std::string(flag.substr(1))];
  }
  demo.commands.reserve(stored.commands.size());
  for (const TicCommand& command : stored.commands) demo.commands.push_back(pack({command}));
  return demo;
}

formats::doom::RavenDemo to_stored(const SectorContent& content, const game::Demo& demo, int player_slots) {
  const game::Setup& setup = demo.setup;
  const PlaceInCampaign place = content.first_place(setup);
  const Continuity game = first_continuity(setup, content.identity().name, player_slots);
  formats::doom::RavenDemo stored{.long_tics = setup.has("longtics"),
                                  .skill = static_cast<int>(game.mode.skill),
                                  .episode = place.episode,
                                  .map = place.map,
                                  .respawn = setup.has("respawn"),
                                  .no_monsters = game.mode.no_monsters};
  std::ranges::transform(game.players.values, stored.present.begin(), &Player::present);
  stored.commands.reserve(demo.commands.size());
  for (const game::Command& command : demo.commands) stored.commands.push_back(unpack(command).command);

  const std::vector<File>& files = content.identity().files;
  stored.game = files.front().name;
  for (const File& mod : std::span(files).subspan(1)) stored.mods.push_back(mod.name);
  for (const std::string_view flag : footer_flags) {
    const bool on = flag == "-deathmatch" ? game.mode.is_deathmatch() : setup.has(flag.substr(1));
    if (on) stored.flags.emplace_back(flag);
  }
  return stored;
}

}  // namespace mesquite::games::sector::raven
