#include "games/sector/hexen/arrival.hpp"

#include <set>

#include <fmt/core.h>

#include "games/sector/hexen/chance.hpp"
#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/lights.hpp"
#include "games/sector/hexen/world/polyobjects.hpp"
#include "games/sector/hexen/world/scripts.hpp"
#include "games/sector/hexen/world/surfaces.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/player_starts.hpp"
#include "games/sector/raven/player_parts.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr std::size_t max_deathmatch_starts = 16;
constexpr int first_material_marker = 1400;
constexpr int last_material_marker = 1409;
constexpr int fifth_player_start = 9100;
constexpr int reborn_mana = 25;

// None if it is not a player's start.
PlayerId owner_of(const MapThing& thing) {
  if (thing.type >= 1 && thing.type <= 4) return PlayerId(thing.type - 1);
  const int later = thing.type - fifth_player_start;
  return later >= 0 && later < 4 ? PlayerId(4 + later) : PlayerId{};
}

// The last of that entrance, or else of the lowest that the player has.
const MapThing* find_start(const Level& level, PlayerId player, int entrance) {
  const auto rank = [entrance](const MapThing& start) { return start.args[0] == entrance ? -1 : start.args[0]; };
  const MapThing* best = nullptr;
  for (const MapThing& thing : level.layout->map.things) {
    if (owner_of(thing) == player && (best == nullptr || rank(thing) <= rank(*best))) best = &thing;
  }
  return best;
}

const MapThing& start_of(const HexenLevel& level, const Player& player) {
  const MapThing* start = find_start(level, level.id_of(player), level.journey.entrance);
  if (start != nullptr) return *start;
  throw DataError(level.layout->map.where, fmt::format("it has no start for player {}", level.id_of(player).index + 1),
                  "Add one in a map editor.");
}

void spawn_for_deathmatch(HexenLevel& level, Player& player, Actor& former_body) {
  const MapThing* start =
      claim_deathmatch_start(level, [&](const MapThing& spot) { return raven::claim_start(level, former_body, spot); });
  if (start == nullptr) start = find_start(level, level.id_of(player), 0);
  spawn_player(level, player, start != nullptr ? *start : level.deathmatch_starts.front());
}

// A stand-in tries the spots for room, and draws a random number as any thing does.
void enter_deathmatch(HexenLevel& level, Player& player) {
  if (level.deathmatch_starts.empty()) require_start(level, player);
  const MapThing* own = find_start(level, level.id_of(player), 0);
  Actor& stand_in = spawn(level, Thing::Fighter, own != nullptr ? position_of(*own) : Point{}, {});
  stand_in.flags.clear(ActorFlag::PicksUp);
  spawn_for_deathmatch(level, player, stand_in);
  remove(level, stand_in);
}

// Keys and weapons outlast a death, when playing together.
void spawn_with_arms(Level& level, Player& player, const MapThing& start) {
  const Player before = player;
  const auto pieces = hero_of(level, player).pieces;
  spawn_player(level, player, start);
  player.keys = before.keys;
  hero_of(level, player).pieces = pieces;
  player.ammo[Mana::Blue] = player.ammo[Mana::Green] = reborn_mana;
  for (std::size_t index = 1; index < max_weapons; ++index) {
    if (!before.owns[WeaponId(index)]) continue;
    player.owns[WeaponId(index)] = true;
    player.pending_weapon = WeaponId(index);
  }
}

const MapThing& free_start_for(HexenLevel& level, Player& player) {
  const MapThing& own = start_of(level, player);
  if (raven::claim_start(level, level.body_of(player), own)) return own;
  for (int index = 0; index < level.conventions().player_slots; ++index) {
    const MapThing* other = find_start(level, PlayerId(index), level.journey.entrance);
    if (other != nullptr && raven::claim_start(level, level.body_of(player), *other)) return *other;
  }
  return own;
}

// False for an unknown type.
bool place_thing(HexenLevel& level, const MapThing& thing) {
  if (const PlayerId owner = owner_of(thing)) {
    Player& player = level.players[owner];
    if (thing.args[0] == 0) level.player_starts[owner] = thing;
    if (player.present && thing.args[0] == 0 && !level.mode.is_deathmatch()) spawn_player(level, player, thing);
  } else if (thing.type == deathmatch_start) {
    if (level.deathmatch_starts.size() < max_deathmatch_starts) level.deathmatch_starts.push_back(thing);
  } else if (thing.type >= first_material_marker && thing.type <= last_material_marker) {
    const SectorId sector = level.layout->locator.sector_at(position_of(thing));
    level.world.sectors[sector].material = thing.type - first_material_marker;
  } else if (thing.type > 0 && (thing.type < polyobject_anchor || thing.type > crushing_polyobject_spot)) {
    return spawn_map_thing(level, thing);
  }
  return true;
}

void prepare_world(HexenLevel& level) {
  World& world = level.world;
  world.sectors.resize(level.sectors.size());
  level.totals.secrets = static_cast<int>(std::ranges::count(level.sectors, SecretSector, &Sector::special));
  world.line_args.reserve(level.line_specials.size());
  for (const formats::doom::Line& line : level.layout->map.lines) world.line_args.add(line.args);
  for (std::int16_t& special : level.line_specials) {
    if (static_cast<Special>(special) == Special::NameLine) special = 0;
  }
  for (const PolyobjectShape& shape : level.blueprint->polyobjects) {
    for (const LineId line : shape.lines) {
      const auto special = static_cast<Special>(level.line_specials[line]);
      if (special == Special::OutlinePolyobject || special == Special::NumberPolyobjectLine)
        level.line_specials[line] = 0;
    }
  }
  world.scripts = vm::acs::Machine(level.blueprint->program);
  for (const PictureCycle& cycle : level.lore().cycles)
    world.cycles.push_back({.frame = static_cast<std::uint32_t>(cycle.frames.size() - 1)});
}

}  // namespace

void populate(HexenLevel& level, const Diagnostics& warn) {
  level.random = {.bytes = &random_table};
  for (Player& player : level.players.values) player.life = Player::Life::AwaitingRebirth;
  prepare_world(level);
  std::set<int> unknown;
  for (const MapThing& thing : level.layout->map.things) {
    if (!place_thing(level, thing)) unknown.insert(thing.type);
  }
  warn_of_unknown_things(level, unknown, warn);
  list_tids(level);
  place_polyobjects(level);
  start_open_scripts(level);
  for (Player& player : level.players.values) {
    if (player.present && level.mode.is_deathmatch()) enter_deathmatch(level, player);
    if (player.present && !player.body) spawn_player(level, player, start_of(level, player));
  }
  start_phased_lights(level);
  start_storm(level);
}

void bring_players(HexenLevel& level, const HexenLevel& former) {
  level.players = former.players;
  level.gear = former.gear;
  level.party = former.party;
  level.party.random_classes = false;
  for (Player& player : level.players.values) player.body = player.attacker = {};
  for (Player& player : level.players.values) {
    if (!player.present) continue;
    player.score = {.frags = player.score.frags};
    if (player.life == Player::Life::Dead && level.mode.networked) player.life = Player::Life::AwaitingRebirth;
    if (level.mode.is_deathmatch()) {
      player.score.frags = {};
      enter_deathmatch(level, player);
    } else if (player.life == Player::Life::AwaitingRebirth && level.mode.networked) {
      spawn_with_arms(level, player, start_of(level, player));
    } else {
      spawn_player(level, player, start_of(level, player));
    }
  }
  level.party.random_classes = former.party.random_classes;
}

void respawn_player(HexenLevel& level, Player& player) {
  Actor& corpse = level.body_of(player);
  corpse.player = {};
  if (level.mode.is_deathmatch()) return spawn_for_deathmatch(level, player, corpse);
  spawn_with_arms(level, player, free_start_for(level, player));
}

}  // namespace mesquite::games::sector::hexen
