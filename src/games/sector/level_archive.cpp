#include "games/sector/level_archive.hpp"

#include <algorithm>
#include <utility>

#include "games/sector/id_checker.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::scene {
void fields(auto& archive, SideLook& side) {
  archive(side.x_offset, side.y_offset, side.upper, side.lower, side.middle);
}
}  // namespace mesquite::scene

namespace mesquite::games::sector {

void fields(auto& archive, Sector& sector) {
  archive(sector.floor, sector.ceiling, sector.floor_flat, sector.ceiling_flat, sector.light, sector.special,
          sector.mover, sector.heard);
}
void fields(auto& archive, Wall& wall) { archive(wall.segment, wall.flags); }
void fields(auto& archive, Thinker& thinker) { archive(thinker.actor, thinker.mover); }
void fields(auto& archive, TakenItem& item) { archive(item.spawn_point, item.time); }
void fields(auto& archive, CellGrid& grid) { archive(grid.origin, grid.columns, grid.rows); }

// All but the place and mode, which come first because they choose the stage.
void fields(auto& archive, Level& level) {
  archive(level.quirks, level.random.index, level.game_tic);
  grown_fields(archive, level.players, 4);
  archive(level.lingering, level.time, level.exit, level.totals, level.sectors, level.sides, level.line_specials,
          level.scrolling_sides, level.pressed_switches, level.actors, level.movers, level.thinkers, level.graveyard,
          level.grid, level.arrivals);
  grown_fields(archive, level.player_starts, 4);
  archive(level.deathmatch_starts, level.player_corpses, level.taken_items, level.spawn_spots, level.next_spawn_spot);
  archive.since(2, level.changed_walls, {});
}

namespace {

// Each slot of a pool must be in exactly one of its lists.
template <class Key>
class Census {
 public:
  explicit Census(std::size_t slots) : counted_(slots) {}

  bool count(Key id) {
    if (!id || counted_[id.index]) return false;
    counted_[id.index] = true;
    return true;
  }
  bool is_complete() const { return std::ranges::count(counted_, false) == 0; }

 private:
  std::vector<bool> counted_;
};

bool pools_add_up(const Level& level) {
  Census<ActorId> actors(level.actors.slots());
  Census<MoverId> movers(level.movers.slots());
  const auto is_gone = [&](ActorId id) { return actors.count(id) && level.actors[id].removed; };
  const auto is_one_thing = [&](const Thinker& thinker) {
    return thinker.actor ? !thinker.mover && actors.count(thinker.actor) : movers.count(thinker.mover);
  };
  return std::ranges::all_of(level.thinkers, is_one_thing) && std::ranges::all_of(level.graveyard, is_gone) &&
         std::ranges::all_of(level.actors.free_ids(), is_gone) &&
         std::ranges::all_of(level.movers.free_ids(), [&](MoverId id) { return movers.count(id); }) &&
         actors.is_complete() && movers.is_complete();
}

// Far enough from overflow that no game will count up to it.
bool is_count(int value) { return value >= 0 && value < 1 << 30; }

bool is_sound(const Score& score) {
  return is_count(score.kills) && is_count(score.items) && is_count(score.secrets) &&
         // Hexen counts a player's own deaths below zero.
         std::ranges::all_of(score.frags.values, [](int frags) { return is_count(frags < 0 ? ~frags : frags); });
}

bool is_sound(const Player& player) {
  return player.ready_weapon && player.ready_weapon.index < max_weapons &&
         (!player.pending_weapon || player.pending_weapon.index < max_weapons) && is_sound(player.score) &&
         is_count(player.refires) && is_count(player.pickup_flash);
}

bool is_sound(const Level& level) {
  const Layout& layout = *level.layout;
  const auto& players = level.players.values;
  const auto names_something = [](ActorId id) { return static_cast<bool>(id); };
  return level.thinkers.size() <= max_thinkers && level.sectors.size() == layout.rooms.size() &&
         level.sides.size() == layout.side_looks.size() && level.line_specials.size() == layout.walls.size() &&
         (level.changed_walls.empty() || level.changed_walls.size() == layout.walls.size()) &&
         level.grid.columns >= 0 && level.grid.rows >= 0 &&
         std::int64_t{level.grid.columns} * level.grid.rows <= std::ssize(level.first_in_cell) &&
         is_count(level.time) && is_count(level.game_tic) && is_sound(level.totals) &&
         std::ranges::any_of(players, &Player::present) &&
         std::ranges::none_of(std::span(players).subspan(level.conventions().player_slots), &Player::present) &&
         std::ranges::all_of(players, [](const Player& player) { return is_sound(player); }) &&
         std::ranges::all_of(level.player_corpses, names_something) &&
         std::ranges::all_of(level.spawn_spots, names_something) && pools_add_up(level);
}

void relink(Level& level, const ArchiveReader& archive) {
  std::vector<Actor*> listed;
  for (std::size_t slot = 0; slot < level.actors.slots(); ++slot) {
    Actor& actor = level.actors[ActorId(slot)];
    actor.id = ActorId(slot);
    archive.require(actor.next_player_to_look_for < max_players && !(actor.removed && actor.cell),
                    "it is damaged: a thing makes no sense");
    if (actor.cell) listed.push_back(&actor);
  }
  for (Wall& wall : level.changed_walls) {
    const Wall& mapped = level.layout->walls[level.changed_walls.id_of(wall)];
    wall = {wall.segment, wall.flags, mapped.tag, mapped.front, mapped.back};
  }
  for (const Thinker& thinker : std::exchange(level.thinkers, {})) enlist(level, thinker);
  std::ranges::stable_sort(listed, {}, &Actor::arrival);
  for (Actor* actor : listed) enter_cell(level, *actor, actor->cell);
}

}  // namespace

void save_level(ArchiveWriter& archive, const Level& level) {
  archive.write(level.place);
  archive.write(level.mode);
  Level awake = level;
  rouse_all(awake);
  archive.write(awake);
}

Level load_level(ArchiveReader& archive, const std::function<Stage(PlaceInCampaign, const Mode&)>& find_stage,
                 bool is_put_by) {
  PlaceInCampaign place;
  Mode mode;
  archive(place, mode);
  Level level(find_stage(place, mode), {.mode = mode}, place);
  archive(level);
  IdChecker checker(level, archive);
  checker(level);
  const auto is_embodied = [](const Player& player) { return player.body || !player.present; };
  archive.require(is_sound(level) && (is_put_by || std::ranges::all_of(level.players.values, is_embodied)),
                  "it is damaged: its level does not add up");
  relink(level, archive);
  return level;
}

}  // namespace mesquite::games::sector
