#include "games/sector/strife/things/population.hpp"

#include <set>

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/map_things.hpp"
#include "games/sector/movers/sector_specials.hpp"
#include "games/sector/strife/world/doorways.hpp"
#include "games/sector/strife/world/firelight.hpp"
#include "games/sector/strife/world/walls.hpp"

namespace mesquite::games::sector::strife {
namespace {

using formats::doom::ThingOption;

constexpr int last_start = 8;
constexpr int first_spot = 118;
constexpr int spot_count = 10;

// Rogue moved Doom's ambush up, and gave its place to standing still.
constexpr ThingOption stands_still{8};
constexpr ThingOption ambush{32};
constexpr ThingOption ally{64};
constexpr ThingOption shadowy{256};
constexpr ThingOption faint{512};

bool is_marker(int number) {
  constexpr int first_unused_spot = 9001;
  return number <= last_start || number == deathmatch_start ||
         (number >= first_spot && number < first_spot + spot_count) ||
         (number >= first_unused_spot && number < first_unused_spot + spot_count);
}

void place_player(World& world, const MapThing& start) {
  Actor& body = spawn_as_mapped(world, Thing::Player, start);
  body.player = the_player;
  body.health = world.player().health;
  world.player().body = body.id;
}

void place_thing(World& world, ThingTypeId type, MapThing thing) {
  const Flags<ThingOption> options = thing.options;
  thing.options.set(ThingOption::Ambush, options.has(ambush));
  Actor& actor = spawn_as_mapped(world, type, thing);
  finish_placing(world, actor, thing);
  if (options.has(stands_still)) actor.game_flags.set(Trait::StandsStill);
  if (options.has(ally)) actor.game_flags.set(Trait::Ally);
  if (options.has(shadowy)) actor.flags.set(ActorFlag::Fuzzy);
  if (options.has(faint)) actor.game_flags.set(Trait::Faint);
}

// Unlike Doom's, a timed door keeps its number.
void start_special(World& world, SectorId id) {
  constexpr int firelight = 17;
  if (has_timed_door(world.sectors[id])) {
    start_timed_door(world, id, with_sounds(world, id, door_open_and_close));
  } else if (world.sectors[id].special == firelight) {
    light_fire(world, id);
  } else {
    start_light_or_secret(world, id);
  }
}

}  // namespace

void populate(World& world, const Diagnostics& warn) {
  std::set<int> unknown;
  for (const MapThing& thing : world.layout->map.things) {
    if (thing.type == 1) place_player(world, thing);
    if (is_marker(thing.type) || !is_meant_for(world.mode, thing)) continue;
    const ThingTypeId type = type_numbered(world, thing.type);
    if (!type) unknown.insert(thing.type);
    if (type && !is_left_out(world, type)) place_thing(world, type, thing);
  }
  warn_of_unknown_things(world, unknown, warn);
  require_start(world, world.player());
  for (const Sector& sector : world.sectors) start_special(world, world.sectors.id_of(sector));
  find_flowing_walls(world);
}

std::optional<Point> arrival_spot(const Level& level, int spot) {
  std::optional<Point> found;
  for (const MapThing& thing : level.layout->map.things) {
    if (spot >= 1 && spot <= spot_count && thing.type == first_spot + spot - 1) found = position_of(thing);
  }
  return found;
}

}  // namespace mesquite::games::sector::strife
