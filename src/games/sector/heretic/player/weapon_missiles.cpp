// What the players' missiles do in flight and on arriving.
#include <utility>

#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// As a small ball's health. It bounces only once.
constexpr int has_bounced = 1234;

int rain_colour(const Actor& actor) { return actor.memory[1] & 3; }

// Null if its maker is dead.
std::array<ActorId, 2>* storms_of_maker(Level& level, const Actor& storm) {
  const Player& maker = level.players[PlayerId(level.mode.networked ? rain_colour(storm) : 0)];
  return maker.present && maker.health > 0 ? &wielding_of(level, maker).storms : nullptr;
}

bool sinks(Level& level, Actor& ball) {
  if (ball.z > ball.floor || raven::splash(level, ball) == Terrain::Solid) return false;
  remove(level, ball);
  return true;
}

void come_to_rest(Level& level, Actor& ball, Sound sound) {
  ball.flags.set(ActorFlag::NoGravity);
  ball.game_flags.clear(Trait::LowGravity);
  level.play_from(ball, sound);
}

void rebound(Level& level, Actor& ball) {
  ball.climb = ball.climb * 192 >> 8;
  set_state(level, ball, level.info(ball).spawn_state);
}

// The one that it has, while that lasts, or else the first that it can find.
const Actor* quarry_of(Level& level, Actor& ball) {
  if (const Actor* quarry = level.find(ball.tracer)) {
    if (quarry->has(ActorFlag::Shootable)) return quarry;
    ball.tracer = {};
    return nullptr;
  }
  for (int sixteenth = 0; sixteenth < 16; ++sixteenth) {
    const Actor* found = aim(level, ball, 45_deg / 2 * sixteenth, 640_fx).target;
    if (found == nullptr || found->id == ball.target) continue;
    ball.tracer = found->id;
    return found;
  }
  return nullptr;
}

}  // namespace

void HereticRules::list_remembered(const Level& level, std::vector<ActorId>& actors) const {
  for (const Wielding& wielding : heretic_level(level).wielding.values)
    actors.insert(actors.end(), wielding.storms.begin(), wielding.storms.end());
}

void bolt_spark(Level& level, Actor& actor) {
  if (level.random.next() <= 50) return;
  Actor& spark = spawn_from(level, actor, Thing::BoltSpark);
  displace(level, spark, spark.position + spread_x_first(level, 10));
}

void spawn_rippers(Level& level, Actor& actor) { burst_into_ring(level, actor, Thing::Ripper); }

void storm_seek(Level& level, Actor& actor) { raven::seek(level, actor, byte_angle(10), byte_angle(30)); }

// A storm's health is the tics that it has left.
void storm_start(Level& level, Actor& actor) {
  auto* const storms = storms_of_maker(level, actor);
  if (storms == nullptr) return;
  auto& [first, second] = *storms;
  if (first && second) {
    ActorId& weaker = level.actors[first].health < level.actors[second].health ? first : second;
    level.actors[weaker].health = std::min(level.actors[weaker].health, 16);
    weaker = {};
  }
  (first ? second : first) = actor.id;
}

void storm_rain(Level& level, Actor& actor) {
  if (std::exchange(actor.health, wrapping_subtract(actor.health, 1)) == 0) {
    set_state(level, actor, null_state);
    if (auto* const storms = storms_of_maker(level, actor)) std::ranges::replace(*storms, actor.id, ActorId{});
    return;
  }
  if (level.random.next() < 25) return;
  const auto stray = [&level] { return Fixed::from_int((level.random.next() & 127) - 64); };
  const ThingTypeId type(static_cast<int>(Thing::Rain1) + rain_colour(actor));
  Actor& drop = spawn_on_ceiling(level, type, actor.position + Point{stray(), stray()});
  drop.target = actor.target;
  drop.velocity.x = {1};  // Only what moves can touch.
  drop.climb = -Fixed{level.info(drop).speed};
  drop.memory[1] = actor.memory[1];
  leave_muzzle(level, drop);
  if (actor.memory[0] % 32 == 0) level.play_from(actor, Sound::Ramrain);
  actor.memory[0] = wrapping_add(actor.memory[0], 1);
}

void rain_strike(Level& level, Actor& actor) {
  if (actor.z > actor.floor) {
    set_state(level, actor, StateId(static_cast<int>(State::Rainairxplr1_1) + rain_colour(actor)));
  } else if (level.random.next() < 40) {
    raven::splash(level, actor);
  }
}

void hide_in_ceiling(Level& /*level*/, Actor& actor) { actor.z = actor.ceiling + 4_fx; }

void phoenix_trail(Level& level, Actor& actor) {
  for (const Angle aside : {90_deg, -90_deg})
    spawn_from(level, actor, Thing::PhoenixPuff).velocity = polar(13_fx / 10, actor.angle + aside);
}

void flame_rise(Level& /*level*/, Actor& actor) { actor.climb += 3_fx / 2; }
void smoke_rise(Level& /*level*/, Actor& actor) { actor.climb += 9_fx / 5; }

void mace_ball_droop(Level& /*level*/, Actor& actor) {
  int& straight_tics = actor.memory[0];
  if (straight_tics <= 0) return;
  straight_tics = std::max(straight_tics - 4, 0);
  if (straight_tics != 0) return;
  actor.game_flags.set(Trait::LowGravity);
  actor.velocity = polar(7_fx, actor.angle);
  actor.climb -= actor.climb >> 1;
}

void mace_ball_bounce(Level& level, Actor& actor) {
  if (sinks(level, actor)) return;
  if (actor.health == has_bounced || actor.z > actor.floor || !actor.climb) {
    come_to_rest(level, actor, Sound::Lobhit);
    return;
  }
  actor.health = has_bounced;
  actor.game_flags.clear(Trait::Bounces);
  rebound(level, actor);
  level.play_from(actor, Sound::Bounce);
}

void heavy_ball_bounce(Level& level, Actor& actor) {
  if (sinks(level, actor)) return;
  if (actor.z != actor.floor || actor.climb < 2_fx) {
    actor.halt();
    actor.game_flags.clear(Trait::Bounces);
    come_to_rest(level, actor, Sound::None);
    return;
  }
  rebound(level, actor);
  for (const Angle aside : {90_deg, -90_deg}) {
    Actor& fragment = spawn_from(level, actor, Thing::MaceBallFragment);
    fragment.target = actor.target;
    fragment.angle = actor.angle + aside;
    fragment.velocity = halved(actor.velocity) + polar(actor.climb - 1_fx, fragment.angle);
    fragment.climb = actor.climb;
    leave_muzzle(level, fragment);
  }
}

void death_ball_bounce(Level& level, Actor& actor) {
  if (sinks(level, actor)) return;
  if (actor.z > actor.floor || !actor.climb) {
    come_to_rest(level, actor, Sound::Phohit);
    return;
  }
  if (const Actor* quarry = quarry_of(level, actor))
    set_course(level, actor, bearing(actor.position, quarry->position));
  set_state(level, actor, level.info(actor).spawn_state);
  level.play_from(actor, Sound::Pstop);
}

}  // namespace mesquite::games::sector::heretic
