// How the Order and its machines attack.
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/strife/monsters/behaviour.hpp"
#include "games/sector/strife/strife_world.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

// Does it from that much higher up. The actor itself is raised meanwhile, so it also sees and steps from there.
void from_above(Actor& actor, Fixed lift, auto&& deed) {
  actor.z += lift;
  deed();
  actor.z -= lift;
}

// The blow does `unit` times a roll of `sides`.
void strike(Level& level, Actor& actor, int unit, int sides, SoundId sound = no_sound) {
  Actor* target = turn_to_target(level, actor);
  if (target == nullptr || !can_reach(level, actor, *target)) return;
  level.play_from(actor, sound);
  level.rules->damage(level, *target, {&actor, &actor}, unit * level.random.roll(sides));
}

// None without a target.
std::optional<Fixed> open_fire(Level& level, Actor& actor, SoundId sound) {
  if (turn_to_target(level, actor) == nullptr) return std::nullopt;
  level.play_from(actor, sound);
  return aim(level, actor, actor.angle, bullet_range).slope;
}

struct Burst {
  SoundId sound;
  int bullets;
  int scatter_shift;
  int sides;
};

void fire_burst(Level& level, Actor& actor, const Burst& burst) {
  const auto slope = open_fire(level, actor, burst.sound);
  for (int fired = 0; slope && fired < burst.bullets; ++fired) {
    shoot(level, actor,
          {.angle = actor.angle + scatter(level, burst.scatter_shift),
           .slope = *slope,
           .damage = 3 * level.random.roll(burst.sides)});
  }
}

bool has_lost_target(Level& level, const Actor& actor) {
  const Actor* target = level.find(actor.target);
  return target == nullptr || target->health <= 0 || !can_see(level, actor, *target);
}

void resume_chase(Level& level, Actor& actor) { set_state(level, actor, level.info(actor).see_state); }

bool is_at_close_quarters(const Level& level, const Actor& robot, const Actor& target) {
  return robot.reaction_time == 0 && rough_length(robot.position - target.position) < 264_fx &&
         can_see(level, robot, target);
}

// Turns that far, and fires where it then faces.
Actor& swivel_and_fire(Level& level, Actor& actor, ThingTypeId type, Angle turn) {
  actor.angle += turn;
  return launch_ahead(level, actor, or_nobody(level.find(actor.target)), type);
}

void sweep_flame(Level& level, Actor& actor, Angle turn) {
  Actor& flame = swivel_and_fire(level, actor, Thing::CrusaderFlame, turn);
  flame.climb = 1_fx;
  flame.z += 16_fx;
}

// Its flamethrower from close by, and otherwise three missiles.
void choose_crusader_attack(Level& level, Actor& actor, const Actor& target) {
  if (is_at_close_quarters(level, actor, target)) {
    turn_to_target(level, actor);
    swivel_and_fire(level, actor, Thing::CrusaderFlame, -(90_deg / 8));
    return;
  }
  const bool fires = feels_like_shooting(level, actor, target);
  if (fires) {
    turn_to_target(level, actor);
    from_above(actor, 16_fx, [&] { swivel_and_fire(level, actor, Thing::CrusaderMissile, {}); });
    swivel_and_fire(level, actor, Thing::CrusaderMissile, -(45_deg / 32));
    swivel_and_fire(level, actor, Thing::CrusaderMissile, 45_deg / 16);
  }
  resume_chase(level, actor);
  if (fires) actor.reaction_time = wrapping_add(actor.reaction_time, 15);
}

}  // namespace

void peasant_punch(Level& level, Actor& actor) { strike(level, actor, 2, 5); }
void robot_strike(Level& level, Actor& actor) { strike(level, actor, 3, 8, Sound::Revbld); }
void programmer_strike(Level& level, Actor& actor) { strike(level, actor, 6, 10, Sound::Mtalht); }

void stalker_strike(Level& level, Actor& actor) {
  actor.has(ActorFlag::NoGravity) ? set_state(level, actor, State::StalkerDrop1) : strike(level, actor, 2, 8);
}

// It cannot miss, but does 0, 10, 80 or 90.
void boss_strike(Level& level, Actor& actor) {
  if (Actor* target = level.find(actor.target))
    level.rules->damage(level, *target, {&actor, &actor}, 10 * (level.random.next() & 9));
}

void fire_bullet(Level& level, Actor& actor) {
  fire_burst(level, actor, {.sound = Sound::Rifle, .bullets = 1, .scatter_shift = 19, .sides = 5});
}

void reaver_attack(Level& level, Actor& actor) {
  fire_burst(level, actor, {.sound = Sound::Reavat, .bullets = 3, .scatter_shift = 20, .sides = 8});
}

void keep_firing(Level& level, Actor& actor) {
  turn_to_target(level, actor);
  if (level.random.next() >= 30 && (has_lost_target(level, actor) || level.random.next() < 40))
    resume_chase(level, actor);
}

// Half of its pellets do nothing, and each strays from the last one's slope.
void templar_attack(Level& level, Actor& actor) {
  auto slope = open_fire(level, actor, Sound::Pgrdat);
  for (int fired = 0; slope && fired < 10; ++fired) {
    const int damage = 2 * (level.random.next() & 4);
    const Angle angle = actor.angle + scatter(level, 19);
    *slope += Fixed{level.random.spread() << 5};
    shoot(level, actor, {angle, *slope, mauler_range, damage});
  }
}

// The beam is a row of harmless missiles, flying ahead of the one that hurts.
void sentinel_attack(Level& level, Actor& actor) {
  Actor& laser = swivel_and_fire(level, actor, Thing::Laser, {});
  for (int place = 8; place > 1 && laser.velocity != Point{}; --place) {
    const Point position = laser.position + polar(laser.radius * place, actor.angle);
    Actor& trail = spawn(level, Thing::LaserTrail, position, laser.z + (laser.climb >> 2) * place);
    trail.target = actor.id;
    trail.velocity = laser.velocity;
    trail.climb = laser.climb;
    leave_muzzle(level, trail);
  }
  laser.z += laser.climb >> 2;
}

void crusader_attack(Level& level, Actor& actor) {
  if (const Actor* target = level.find(actor.target))
    from_above(actor, 8_fx, [&] { choose_crusader_attack(level, actor, *target); });
}

void crusader_sweep_left(Level& level, Actor& actor) { sweep_flame(level, actor, 90_deg / 16); }
void crusader_sweep_right(Level& level, Actor& actor) { sweep_flame(level, actor, -(90_deg / 16)); }

void crusader_refire(Level& level, Actor& actor) {
  if (has_lost_target(level, actor)) resume_chase(level, actor);
}

void inquisitor_decide(Level& level, Actor& actor) {
  const Actor* target = turn_to_target(level, actor);
  if (target == nullptr) return;
  if (!is_at_close_quarters(level, actor, *target)) set_state(level, actor, State::InquisitorLob1);
  if (actor.z != target->z && actor.top() + 54_fx < actor.ceiling) set_state(level, actor, State::InquisitorFly1);
}

void inquisitor_lob(Level& level, Actor& actor) {
  if (turn_to_target(level, actor) == nullptr) return;
  from_above(actor, 32_fx, [&] {
    swivel_and_fire(level, actor, Thing::InquisitorGrenade, -(45_deg / 32)).climb += 9_fx;
    swivel_and_fire(level, actor, Thing::InquisitorGrenade, 45_deg / 16).climb += 16_fx;
  });
}

void inquisitor_take_off(Level& level, Actor& actor) {
  const Actor* target = turn_to_target(level, actor);
  if (target == nullptr) return;
  level.play_from(actor, Sound::Inqjmp);
  const Fixed speed = 2_fx / 3 * level.info(actor).speed;
  actor.z += 64_fx;
  actor.velocity = polar(speed, actor.angle);
  actor.climb = climb_to_reach(actor.position, target->position, target->z - actor.z, speed);
  actor.reaction_time = 60;
  actor.flags.set(ActorFlag::NoGravity);
}

void inquisitor_fly(Level& level, Actor& actor) {
  if (level.time % 8 == 0) level.play_from(actor, Sound::Inqjmp);
  actor.reaction_time = wrapping_subtract(actor.reaction_time, 1);
  if (actor.reaction_time >= 0 && actor.velocity.x && actor.velocity.y && actor.z > actor.floor) return;
  resume_chase(level, actor);
  actor.reaction_time = 0;
  actor.flags.clear(ActorFlag::NoGravity);
}

void bishop_attack(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr) return;
  from_above(actor, 32_fx, [&] { launch_towards(level, actor, *target, Thing::BishopMissile).tracer = actor.target; });
}

void throw_hook(Level& level, Actor& actor) {
  if (const Actor* target = level.find(actor.target)) launch_towards(level, actor, *target, Thing::Hook);
}

}  // namespace mesquite::games::sector::strife
