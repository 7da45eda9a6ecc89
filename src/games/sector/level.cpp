#include "games/sector/level.hpp"

namespace mesquite::games::sector {

PlayerId player_at(const Continuity& game, int seat) {
  PlayerId found;
  for (std::size_t index = 0; index < max_players && (seat >= 0 || !found); ++index) {
    if (!game.players[PlayerId(index)].present) continue;
    found = PlayerId(index);
    --seat;
  }
  return found;
}

Level::Level(const Stage& stage, const Continuity& carried, PlaceInCampaign where)
    : Stage(stage),
      Continuity(carried),
      place(where),
      sides(layout->side_looks),
      grid(layout->grid),
      first_in_cell(layout->map.blockmap.cells.size()),
      footprints(first_in_cell.size()) {
  for (const auto& sector : layout->map.sectors) {
    sectors.add({layout->sector_looks[layout->map.sectors.id_of(sector)], sector.special});
  }
  for (const auto& line : layout->map.lines) line_specials.add(line.special);
  scratch.line_marks.resize(line_specials.size());
  scratch.sector_marks.resize(sectors.size());
  for (Player& player : players.values) {
    player.body = player.attacker = {};
    player.score = {};
  }
}

Wall& Level::change_wall(LineId line) {
  if (changed_walls.empty()) changed_walls = layout->walls;
  return changed_walls[line];
}

void Level::say(const Player& player, std::string_view text, bool important) {
  events.emplace_back(TextEvent{id_of(player), std::string(text), important});
}

void Level::play(const SoundEvent& event) {
  if (event.sound != no_sound) events.emplace_back(event);
}

void Level::tell(const Player& player, std::string_view text_key) {
  events.emplace_back(MessageEvent{id_of(player), text_key});
}

}  // namespace mesquite::games::sector
