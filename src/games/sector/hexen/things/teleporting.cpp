#include "games/sector/hexen/things/teleporting.hpp"

#include <algorithm>

#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/motion/teleport.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void send_to(Level& level, Actor& actor, const MapThing& start) {
  teleport_to(level, actor, position_of(start), angle_of(start), Fog::With);
}

void send_to_start(Level& level, Actor& actor, PlayerId owner) {
  if (const auto& start = level.player_starts[owner]) send_to(level, actor, *start);
}

const MapThing& any_deathmatch_start(Level& level) {
  return level.deathmatch_starts[level.random.next() % level.deathmatch_starts.size()];
}

}  // namespace

bool teleport_to(Level& level, Actor& actor, Point position, Angle facing, Fog fog) {
  const Point from = actor.position;
  const Fixed from_z = actor.z;
  const bool was_aloft = actor.z != actor.floor;
  if (!raven::carry(level, actor, position)) return false;
  const bool is_missile = actor.has(ActorFlag::Missile);
  if (fog == Fog::With) {
    const Fixed lower = is_missile ? level.conventions().fog_height : Fixed{};
    spawn_fog(level, from, from_z - lower);
    spawn_fog(level, end_of_ray(position, facing, 20_fx), actor.z - lower);
    if (Player* player = level.player_of(actor)) {
      if (player->powers[Power::Flight] == 0 || !was_aloft) player->pitch = 0;
      if (player->powers[Power::Speed] == 0) actor.reaction_time = dazed_tics;
    }
    actor.angle = facing;
    if (!is_missile) actor.halt();
  }
  if (actor.has(Trait::Wades)) {
    // Here even ice counts.
    const bool sinks = actor.z == level.sectors[actor.sector].floor && terrain_under(level, actor) != Terrain::Solid;
    actor.foot_clip = sinks ? wading_depth : Fixed{};
  }
  if (is_missile) actor.velocity = polar({level.info(actor).speed}, facing);
  return true;
}

void banish(Level& level, Actor& monster) {
  if (monster.special != 0) {
    delist(level, monster);
    run_own_special(level, monster, &monster);
    monster.special = 0;
  }
  if (!level.deathmatch_starts.empty()) {
    send_to(level, monster, any_deathmatch_start(level));
    return;
  }
  const auto present = std::ranges::count_if(level.players.values, &Player::present);
  send_to_start(level, monster, PlayerId(level.random.next() % present));
}

void escape(Level& level, Actor& body) {
  if (level.mode.is_deathmatch() && !level.deathmatch_starts.empty()) {
    send_to(level, body, any_deathmatch_start(level));
  } else {
    send_to_start(level, body, PlayerId(0));
  }
}

}  // namespace mesquite::games::sector::hexen
