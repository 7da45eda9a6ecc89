#include "games/sector/heretic/things/population.hpp"

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/world/ambience.hpp"
#include "games/sector/heretic/world/line_table.hpp"
#include "games/sector/heretic/world/sector_specials.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/player_starts.hpp"
#include "games/sector/raven/momentum.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int boss_spot = 56;
constexpr int first_ambience = 1200;

// False if it is a thing, and no mere place.
bool note_place(HereticLevel& level, const MapThing& thing) {
  if (thing.type == boss_spot) {
    level.boss_spots.push_back(thing);
  } else if (thing.type >= first_ambience && thing.type < first_ambience + ambient_sequence_count) {
    level.ambience.choices.push_back(thing.type - first_ambience);
  } else {
    return note_start(level, thing, spawn_player);
  }
  return true;
}

void place_thing(HereticLevel& level, ThingTypeId type, const MapThing& thing) {
  if (is_left_out(level, type) || (is_shareware(level) && is_registered_only(type))) return;
  if (type == Thing::Firemace) {
    level.mace_spots.push_back(thing);
    return;
  }
  Actor& actor = spawn_as_mapped(level, type, thing);
  if (actor.has(Trait::SpawnsAfloat)) raven::float_at_random(level, actor);
  if (actor.has(Trait::Bobs)) actor.health = level.random.next();
  finish_placing(level, actor, thing);
}

// Outside a deathmatch, one time in four it is nowhere.
void place_mace(HereticLevel& level) {
  const std::vector<MapThing>& spots = level.mace_spots;
  if (spots.empty() || (!level.mode.is_deathmatch() && level.random.next() < 64)) return;
  spawn_on_floor(level, Thing::Firemace, position_of(spots[level.random.next() % spots.size()]));
}

}  // namespace

bool is_registered_only(ThingTypeId type) {
  using enum Thing;
  constexpr std::array<ThingTypeId, 12> types{Hellstaff,     PhoenixRod, Firemace,    LesserRunes,
                                              GreaterRunes,  FlameOrb,   InfernoOrb,  MaceSpheres,
                                              PileOfSpheres, MysticUrn,  ChaosDevice, EnchantedShield};
  return std::ranges::count(types, type) != 0;
}

void populate(HereticLevel& level, const Diagnostics& warn) {
  std::set<int> unknown;
  for (const MapThing& thing : level.layout->map.things) {
    if (thing.type <= 0 || note_place(level, thing) || !is_meant_for(level.mode, thing)) continue;
    if (const ThingTypeId type = type_numbered(level, thing.type)) {
      place_thing(level, type, thing);
    } else {
      unknown.insert(thing.type);
    }
  }
  warn_of_unknown_things(level, unknown, warn);
  place_mace(level);
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    require_start(level, player);
    if (level.mode.is_deathmatch()) join_deathmatch(level, player);
  }
  start_sector_specials(level);
  for (const auto& line : level.layout->map.lines) {
    if (line.special == scrolling_wall) level.scrolling_sides.push_back(line.front);
    if (line.special == back_scrolling_wall) level.back_scrolling_sides.push_back(line.front);
  }
}

}  // namespace mesquite::games::sector::heretic
