#include "games/sector/doom/things/population.hpp"

#include <set>

#include <fmt/format.h>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/player_spawning.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/world/line_table.hpp"
#include "games/sector/doom/world/sector_specials.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/player_starts.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr std::size_t most_taken_items = 127;
constexpr int item_respawn_tics = 30 * tics_per_second;

bool is_doom2_monster(const MapThing& thing) {
  constexpr std::array numbers{64, 65, 66, 67, 68, 69, 71, 84, 88, 89};
  return std::ranges::count(numbers, thing.type) != 0;
}

void place_thing(Level& level, ThingTypeId type, const MapThing& thing) {
  if (is_left_out(level, type) || (level.mode.no_monsters && type == Thing::LostSoul)) return;
  finish_placing(level, spawn_as_mapped(level, type, thing), thing);
}

void place_things(Level& level, const Diagnostics& warn) {
  const formats::doom::Map& map = level.layout->map;
  std::set<int> unknown;
  for (const MapThing& thing : map.things) {
    if (!is_doom2(level) && is_doom2_monster(thing)) {
      warn(fmt::format("{}: thing type {} is Doom II's. As in the original, it and all things after it are left out.",
                       map.where, thing.type));
      break;
    }
    if (thing.type <= 0 || note_start(level, thing, spawn_player) || !is_meant_for(level.mode, thing)) continue;
    if (const ThingTypeId type = type_numbered(level, thing.type)) {
      place_thing(level, type, thing);
    } else {
      unknown.insert(thing.type);
    }
  }
  warn_of_unknown_things(level, unknown, warn);
}

}  // namespace

void populate(Level& level, const Diagnostics& warn) {
  place_things(level, warn);
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    require_start(level, player);
    if (level.mode.is_deathmatch()) spawn_at_free_start(level, player);
  }
  start_sector_specials(level);
  for (const auto& line : level.layout->map.lines) {
    if (line.special == scrolling_wall) level.scrolling_sides.push_back(line.front);
  }
}

void DoomRules::before_removing(Level& level, const Actor& actor) const {
  if (level.mode.contest != Contest::DeathmatchWithRespawningItems) return;
  if (!actor.has(ActorFlag::Pickup) || actor.has(ActorFlag::Dropped)) return;
  if (actor.type == Thing::Invulnerability || actor.type == Thing::Invisibility) return;
  if (level.taken_items.size() >= most_taken_items) level.taken_items.erase(level.taken_items.begin());
  level.taken_items.push_back({actor.spawn_point, level.time});
}

void respawn_items(Level& level) {
  if (level.taken_items.empty() || level.time - item_respawn_tics < level.taken_items.front().time) return;
  const MapThing thing = level.taken_items.front().spawn_point;
  level.taken_items.erase(level.taken_items.begin());
  level.play_from(spawn_on_floor(level, Thing::ItemFog, position_of(thing)), Sound::Itmbk);
  if (const ThingTypeId type = type_numbered(level, thing.type)) spawn_as_mapped(level, type, thing);
}

}  // namespace mesquite::games::sector::doom
