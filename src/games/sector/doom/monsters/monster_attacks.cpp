// How each monster attacks.
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/things/impacts.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/senses/hunting.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector::doom {
namespace {

void fire_bullets(Level& level, Actor& actor, Sound report, int count) {
  if (faced_target(level, actor) == nullptr) return;
  level.play_from(actor, report);
  const Angle facing = actor.angle;
  const Fixed slope = aim(level, actor, facing, bullet_range).slope;
  for (int bullet = 0; bullet < count; ++bullet) {
    const Angle angle = facing + Angle::from_signed(level.random.spread() << 20);
    shoot(level, actor, {.angle = angle, .slope = slope, .damage = 3 * level.random.roll(5)});
  }
}

// `persistence` is the chance, out of 256, that it goes on without looking.
void keep_firing(Level& level, Actor& actor, int persistence) {
  const Actor* target = faced_target(level, actor);
  if (level.random.next() < persistence) return;
  if (target == nullptr || target->health <= 0 || !can_see(level, actor, *target))
    set_state(level, actor, level.info(actor).see_state);
}

struct Blow {
  int die = 0;  // Its sides.
  int multiplier = 0;
  Sound sound = Sound::None;
};

bool strike(Level& level, Actor& actor, Actor& target, const Blow& blow) {
  if (!can_strike(level, actor, target)) return false;
  level.play_from(actor, blow.sound);
  level.rules->damage(level, target, {&actor, &actor}, level.random.roll(blow.die) * blow.multiplier);
  return true;
}

void strike_or_launch(Level& level, Actor& actor, Actor* target, const Blow& blow, Thing missile) {
  if (target != nullptr && !strike(level, actor, *target, blow)) launch_at(level, actor, *target, missile);
}

void face_and_launch(Level& level, Actor& actor, Thing missile) {
  if (const Actor* target = faced_target(level, actor)) launch_at(level, actor, *target, missile);
}

constexpr Angle mancubus_spread = 90_deg / 8;

// Each fireball leaves straight for the target, and only then veers.
void fire_volley(Level& level, Actor& actor, Angle turn, std::array<Angle, 2> veers) {
  const Actor& target = or_nobody(faced_target(level, actor));
  actor.angle += turn;
  for (const Angle veer : veers) {
    Actor& fireball = launch_at(level, actor, target, Thing::MancubusShot);
    if (veer != Angle{}) set_course(level, fireball, fireball.angle + veer);
  }
}

void leave_smoke(Level& level, const Actor& missile) {
  spawn_puff(level, missile.position, missile.z);
  Actor& smoke = spawn(level, Thing::RevenantSmoke, missile.position - missile.velocity, missile.z);
  smoke.climb = 1_fx;
  hurry_state(level, smoke);
}

Angle turned_towards(Angle from, Angle to, Angle most) {
  const bool clockwise = to - from > 180_deg;
  if ((clockwise ? from - to : to - from) < most) return to;
  return clockwise ? from - most : from + most;
}

void spit_lost_soul(Level& level, Actor& actor, Angle angle) {
  constexpr int most_souls = 21;
  int souls = 0;
  level.for_each_actor([&souls](const Actor& other) { souls += other.type == Thing::LostSoul ? 1 : 0; });
  if (souls >= most_souls) return;

  const Fixed reach = 4_fx + 3 * (level.info(actor).radius + level.definitions->things[Thing::LostSoul].radius) / 2;
  Actor& soul = spawn(level, Thing::LostSoul, actor.position + polar(reach, angle), actor.z + 8_fx);
  if (try_move(level, soul, soul.position)) {
    soul.target = actor.target;
    lost_soul_charge(level, soul);
  } else {
    level.rules->damage(level, soul, {&actor, &actor}, 10000);
  }
}

}  // namespace

void zombieman_attack(Level& level, Actor& actor) { fire_bullets(level, actor, Sound::Pistol, 1); }
void shotgun_guy_attack(Level& level, Actor& actor) { fire_bullets(level, actor, Sound::Shotgn, 3); }
void chaingunner_attack(Level& level, Actor& actor) { fire_bullets(level, actor, Sound::Shotgn, 1); }
void chaingunner_refire(Level& level, Actor& actor) { keep_firing(level, actor, 40); }
void spider_refire(Level& level, Actor& actor) { keep_firing(level, actor, 10); }
void arachnotron_attack(Level& level, Actor& actor) { face_and_launch(level, actor, Thing::ArachnotronShot); }
void cyberdemon_attack(Level& level, Actor& actor) { face_and_launch(level, actor, Thing::Rocket); }

void imp_attack(Level& level, Actor& actor) {
  strike_or_launch(level, actor, faced_target(level, actor), {.die = 8, .multiplier = 3, .sound = Sound::Claw},
                   Thing::ImpShot);
}

void cacodemon_attack(Level& level, Actor& actor) {
  strike_or_launch(level, actor, faced_target(level, actor), {.die = 6, .multiplier = 10}, Thing::CacodemonShot);
}

// Alone among them, it does not turn first.
void baron_attack(Level& level, Actor& actor) {
  strike_or_launch(level, actor, level.find(actor.target), {.die = 8, .multiplier = 10, .sound = Sound::Claw},
                   Thing::BaronShot);
}

void demon_attack(Level& level, Actor& actor) {
  if (Actor* target = faced_target(level, actor)) strike(level, actor, *target, {.die = 10, .multiplier = 4});
}

void revenant_swing(Level& level, Actor& actor) {
  if (faced_target(level, actor) != nullptr) level.play_from(actor, Sound::Skeswg);
}

void revenant_punch(Level& level, Actor& actor) {
  if (Actor* target = faced_target(level, actor))
    strike(level, actor, *target, {.die = 10, .multiplier = 6, .sound = Sound::Skepch});
}

void revenant_missile(Level& level, Actor& actor) {
  const Actor* target = faced_target(level, actor);
  if (target == nullptr) return;
  constexpr Fixed to_shoulders = 16_fx;
  actor.z += to_shoulders;
  Actor& missile = launch_at(level, actor, *target, Thing::RevenantMissile);
  actor.z -= to_shoulders;
  displace(level, missile, missile.position + missile.velocity);
  missile.tracer = actor.target;
}

// Its states last two tics, so a missile fired on the wrong tic never meets a fourth one, and flies straight.
void home_in(Level& level, Actor& actor) {
  if (level.game_tic % 4 != 0) return;
  leave_smoke(level, actor);
  const Actor* prey = level.find(actor.tracer);
  if (prey == nullptr || prey->health <= 0) return;
  constexpr Angle sharpest_turn{0x0c00'0000};
  set_course(level, actor, turned_towards(actor.angle, bearing(actor.position, prey->position), sharpest_turn));
  const Fixed wanted =
      climb_to_reach(actor.position, prey->position, prey->z + 40_fx - actor.z, {level.info(actor).speed});
  actor.climb += wanted < actor.climb ? -1_fx / 8 : 1_fx / 8;
}

void mancubus_raise(Level& level, Actor& actor) {
  face_target(level, actor);
  level.play_from(actor, Sound::Manatk);
}

void mancubus_fire_left(Level& level, Actor& actor) {
  fire_volley(level, actor, mancubus_spread, {Angle{}, mancubus_spread});
}
void mancubus_fire_right(Level& level, Actor& actor) {
  fire_volley(level, actor, -mancubus_spread, {Angle{}, -mancubus_spread * 2});
}
void mancubus_fire_both(Level& level, Actor& actor) {
  fire_volley(level, actor, {}, {-(mancubus_spread / 2), mancubus_spread / 2});
}

void lost_soul_charge(Level& level, Actor& actor) {
  const Actor* target = faced_target(level, actor);
  if (target == nullptr) return;
  constexpr Fixed speed = 20_fx;
  actor.flags.set(ActorFlag::Charging);
  level.play_from(actor, level.info(actor).attack_sound);
  actor.velocity = polar(speed, actor.angle);
  actor.climb = climb_to_reach(actor.position, target->position, target->z + (target->height >> 1) - actor.z, speed);
}

void pain_elemental_attack(Level& level, Actor& actor) {
  if (faced_target(level, actor) != nullptr) spit_lost_soul(level, actor, actor.angle);
}

void pain_elemental_burst(Level& level, Actor& actor) {
  fall(level, actor);
  for (const Angle turn : {90_deg, 180_deg, 270_deg}) spit_lost_soul(level, actor, actor.angle + turn);
}

}  // namespace mesquite::games::sector::doom
