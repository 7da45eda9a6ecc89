// What the demo files of Doom and of Raven's games hold alike, to and from the demos that hosts replay.
#pragma once

#include <algorithm>
#include <span>

#include "games/sector/orders.hpp"
#include "games/sector/sector_content.hpp"

namespace mesquite::games::sector {

game::Demo common_part_of(const auto& stored, Name8 map) {
  game::Demo demo{
      .setup = {.map = std::string(map.text()), .skill = stored.skill + 1, .purpose = game::Purpose::Replay},
      .recorded_game = stored.game,
      .recorded_mods = stored.mods};
  auto& options = demo.setup.options;
  std::string& players = options["players"];
  for (std::size_t index = 0; index < stored.present.size(); ++index) {
    if (stored.present[index]) players += static_cast<char>('1' + index);
  }
  demo.setup.seats = static_cast<int>(players.size());
  if (stored.respawn) options["respawn"];
  if (stored.no_monsters) options["nomonsters"];
  if (stored.long_tics) options["longtics"];

  demo.commands.reserve(stored.commands.size());
  for (const TicCommand& command : stored.commands) demo.commands.push_back(pack({command}));
  return demo;
}

// `game` is what the demo's setup begins.
template <class Stored>
Stored store_common_part(const SectorContent& content, const game::Demo& demo, PlaceInCampaign place,
                         const Continuity& game) {
  Stored stored{.long_tics = demo.setup.has("longtics"),
                .skill = static_cast<int>(game.mode.skill),
                .episode = place.episode,
                .map = place.map,
                .respawn = demo.setup.has("respawn"),
                .no_monsters = game.mode.no_monsters};
  std::ranges::transform(std::span(game.players.values).first(stored.present.size()), stored.present.begin(),
                         &Player::present);
  stored.commands.reserve(demo.commands.size());
  for (const game::Command& command : demo.commands) stored.commands.push_back(unpack(command).command);

  const std::vector<File>& files = content.identity().files;
  stored.game = files.front().name;
  for (const File& mod : std::span(files).subspan(1)) stored.mods.push_back(mod.name);
  return stored;
}

}  // namespace mesquite::games::sector
