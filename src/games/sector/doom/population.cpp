#include "games/sector/doom/population.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/line_table.hpp"
#include "games/sector/doom/names.hpp"
#include "games/sector/doom/player_spawning.hpp"
#include "games/sector/doom/sector_specials.hpp"
#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector::doom {
namespace {

using formats::doom::ThingOption;

constexpr int deathmatch_start = 11;
constexpr std::size_t most_deathmatch_starts = 10;
constexpr std::size_t most_taken_items = 127;
constexpr int item_respawn_tics = 30 * tics_per_second;

// None for an unknown number.
ThingTypeId type_numbered(const Level& level, int editor_number) {
  const auto& things = level.definitions->things;
  const auto found = std::ranges::find(things, editor_number, &ThingInfo::editor_number);
  return found == things.end() ? ThingTypeId{} : things.id_of(*found);
}

bool is_doom2_monster(const MapThing& thing) {
  constexpr std::array numbers{64, 65, 66, 67, 68, 69, 71, 84, 88, 89};
  return std::ranges::count(numbers, thing.type) != 0;
}

bool is_meant_for(const Mode& mode, const MapThing& thing) {
  constexpr std::array by_skill{ThingOption::Easy, ThingOption::Easy, ThingOption::Medium, ThingOption::Hard,
                                ThingOption::Hard};
  return thing.options.has(by_skill[static_cast<int>(mode.skill)]) &&
         (mode.networked || !thing.options.has(ThingOption::MultiplayerOnly));
}

void place_thing(Level& level, ThingTypeId type, const MapThing& thing) {
  const ActorFlags flags = level.definitions->things[type].flags;
  if (level.mode.is_deathmatch() && flags.has(ActorFlag::NotInDeathmatch)) return;
  if (level.mode.no_monsters && (flags.has(ActorFlag::CountsAsKill) || type == Thing::LostSoul)) return;
  Actor& actor = spawn_as_mapped(level, type, thing);
  if (actor.tics > 0) actor.tics = level.random.roll(actor.tics);
  if (thing.options.has(ThingOption::Ambush)) actor.flags.set(ActorFlag::Ambush);
  level.totals.kills += flags.has(ActorFlag::CountsAsKill) ? 1 : 0;
  level.totals.items += flags.has(ActorFlag::CountsAsItem) ? 1 : 0;
}

void place_start(Level& level, const MapThing& thing) {
  if (thing.type == deathmatch_start) {
    if (level.deathmatch_starts.size() < most_deathmatch_starts) level.deathmatch_starts.push_back(thing);
    return;
  }
  const PlayerId id(thing.type - 1);
  level.player_starts[id] = thing;
  if (level.players[id].present && !level.mode.is_deathmatch()) spawn_player(level, level.players[id], thing);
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
    if (thing.type <= 0) continue;
    if (thing.type == deathmatch_start || std::cmp_less_equal(thing.type, max_players)) {
      place_start(level, thing);
    } else if (const ThingTypeId type = type_numbered(level, thing.type); is_meant_for(level.mode, thing)) {
      if (type) place_thing(level, type, thing);
      if (!type) unknown.insert(thing.type);
    }
  }
  if (unknown.empty()) return;
  warn(
      fmt::format("{}: things of {} unknown types, such as {}, are left out. The map may need a patch or another port.",
                  map.where, unknown.size(), *unknown.begin()));
}

void place_player(Level& level, Player& player) {
  const std::string& where = level.layout->map.where;
  if (level.mode.is_deathmatch()) {
    if (level.deathmatch_starts.empty())
      throw DataError(where, "it has no deathmatch starts", "Play it alone or co-operatively.");
    spawn_for_deathmatch(level, player);
  } else if (!player.body) {
    throw DataError(where, fmt::format("it has no start for player {}", level.id_of(player).index + 1),
                    level.deathmatch_starts.empty() ? "Add one in a map editor."
                                                    : "Play it with -deathmatch, or add one in a map editor.");
  }
}

}  // namespace

void populate(Level& level, const Diagnostics& warn) {
  place_things(level, warn);
  for (Player& player : level.players.values) {
    if (player.present) place_player(level, player);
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
