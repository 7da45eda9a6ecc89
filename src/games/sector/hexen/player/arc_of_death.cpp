// The arc of death is a bolt on the floor and one on the ceiling, each the other's partner, with sparks between them.
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

bool is_on_floor(const Actor& bolt) { return bolt.type == Thing::FloorLightning; }

Actor* launch_bolt(Level& level, const Actor& body, Thing type) {
  const Angle angle = take_auto_aim(level, body, body.angle).angle;
  Actor& bolt = type == Thing::FloorLightning ? spawn_on_floor(level, type, body.position)
                                              : spawn_on_ceiling(level, type, body.position);
  bolt.target = body.id;
  set_course(level, bolt, angle);
  return leave_muzzle(level, bolt) ? &bolt : nullptr;
}

// The floor's bolt leads both, and never strays more than three steps to a side.
void zigzag(Level& level, Actor& bolt) {
  int& leftwards = bolt.memory[0];
  const bool goes_left = (!chance(level, 129) && leftwards < 2) || leftwards < -2;
  leftwards += goes_left ? 1 : -1;
  thrust(bolt, bolt.angle + (goes_left ? 90_deg : -90_deg), 1_fx);
  Actor* upper = level.find(bolt.partner);
  if (upper == nullptr) return;
  rouse(level, *upper);
  thrust(*upper, goes_left ? bolt.angle + 90_deg : upper->angle - 90_deg, 1_fx);
}

}  // namespace

void arc_ready(Level& level, Player& player, WeaponLayer& layer) {
  weapon_ready(level, player, layer);
  if (chance(level, 160)) level.play_from(level.body_of(player), Sound::MageLightningReady);
}

void fire_arc(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = level.body_of(player);
  Actor* lower = launch_bolt(level, body, Thing::FloorLightning);
  Actor* upper = launch_bolt(level, body, Thing::CeilingLightning);
  for (const auto& [bolt, other] : {std::pair{lower, upper}, {upper, lower}}) {
    if (bolt == nullptr) continue;
    bolt->tracer = {};
    bolt->partner = other != nullptr ? other->id : ActorId{};
    bolt_spark(level, *bolt);
  }
  level.play_from(body, Sound::MageLightningFire);
  pay_mana(level, player);
}

void bolt_crawl(Level& level, Actor& bolt) {
  bolt.z = is_on_floor(bolt) ? bolt.floor : bolt.ceiling - bolt.height;
  const Actor* prey = level.find(is_on_floor(bolt) ? or_nobody(level.find(bolt.partner)).tracer : bolt.tracer);
  if (is_on_floor(bolt)) zigzag(level, bolt);
  if (prey == nullptr) return;
  if (prey->health <= 0) {
    explode_missile(level, bolt);
    return;
  }
  bolt.angle = bearing(bolt.position, prey->position);
  bolt.velocity = polar({level.info(bolt).speed >> 1}, bolt.angle);
}

void bolt_spark(Level& level, Actor& bolt) {
  bolt_crawl(level, bolt);
  bolt.health -= 8;
  if (bolt.health <= 0) {
    set_state(level, bolt, level.info(bolt).death_state);
    return;
  }
  const int up = is_on_floor(bolt) ? 1 : -1;
  const auto within_radius = [&] { return bolt.radius * (level.random.next() - 128) / 256; };
  const Fixed y = within_radius();
  Actor& spark = spawn(level, Thing::LightningZap, bolt.position + Point{within_radius(), y}, bolt.z + 10_fx * up);
  spark.partner = bolt.id;
  spark.target = bolt.target;
  spark.velocity = bolt.velocity;
  spark.climb = 20_fx * up;
  if (is_on_floor(bolt) && chance(level, 160)) level.play_from(bolt, Sound::MageLightningContinuous);
}

void bolt_end_partner(Level& level, Actor& bolt) {
  Actor* other = level.find(bolt.partner);
  if (other == nullptr) return;
  other->partner = {};
  explode_missile(level, *other);
}

void bolt_last_spark(Level& level, Actor& bolt) {
  Actor& spark = spawn_at(level, Thing::LightningZap, bolt);
  set_state(level, spark, State::LightningZapX1);
  spark.climb = 40_fx;
}

// Any later state counts as the bolt's end, so the original's order of states matters here.
void spark_follow(Level& level, Actor& spark) {
  const Actor* bolt = level.find(spark.partner);
  if (bolt == nullptr) return;
  if (bolt->state >= level.info(*bolt).death_state || bolt->state == State::Vanished) {
    explode_missile(level, spark);
  } else {
    spark.velocity = bolt->velocity;
  }
}

}  // namespace mesquite::games::sector::hexen
