#include "games/sector/strife/shooting.hpp"

#include "games/sector/collision.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/missiles.hpp"
#include "games/sector/path.hpp"
#include "games/sector/sight.hpp"
#include "games/sector/strife/world.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed muzzle_height = 32_fx;

void spill_blood(Level& level, const Impact& impact, int damage) {
  Actor& blood = spawn_puff(level, Thing::Blood, impact.position, impact.z);
  blood.climb = 2_fx;
  if (damage > 13) return;
  const State small = damage >= 7 ? State::BloodDrop2 : State::BloodDrop3;
  set_state(level, blood, damage >= 10 ? State::BloodDrop1 : small);
}

void strike(Level& level, Actor& shooter, const Impact& impact, int damage) {
  level.rules->damage(level, *impact.victim, {&shooter, &shooter}, damage);
  if (impact.victim->has(ActorFlag::NoBlood)) {
    spawn_puff(level, Thing::Sparks, impact.position, impact.z);
  } else {
    spill_blood(level, impact, damage);
  }
}

Actor& spawn_missile(Level& level, const Actor& shooter, ThingTypeId type, Angle angle, Fixed height) {
  Actor& missile = spawn(level, type, shooter.position, shooter.z + height);
  missile.target = shooter.id;
  set_course(level, missile, angle);
  return missile;
}

void shatter_along(Level& level, Actor& centre, Angle angle, Fixed reach) {
  const Fixed z = centre.z + centre.height / 2 + 40_fx;
  trace_path(level, centre.position, end_of_ray(centre.position, angle, reach), Seek::Lines);
  while (const auto crossing = next_crossing(level)) {
    level.rules->shoot_line(level, centre, crossing->line);
    const Opening opening = opening_of(level, level.wall(crossing->line));
    if (z < opening.bottom || z >= opening.top) return;
  }
}

}  // namespace

Angle confusion(Level& level, const Actor& target, int shift) {
  if (target.has(ActorFlag::Fuzzy)) return scatter(level, shift);
  return target.has(Trait::Faint) ? scatter(level, shift + 1) : Angle{};
}

Fixed slope_of_gaze(const Level& level, const Actor& shooter) {
  return shooter.player ? Fixed::from_int(level.players[shooter.player].pitch) / 160 : Fixed{};
}

Aim aim_ahead(Level& level, const Actor& shooter, Angle angle, Fixed range) {
  const Aim found = aim(level, shooter, angle, range);
  return found.target != nullptr ? found : Aim{.slope = slope_of_gaze(level, shooter)};
}

AutoAim pick_target(Level& level, Actor& shooter) {
  AutoAim found = auto_aim(level, shooter, shooter.angle);
  if (found.target != nullptr) {
    shooter.target = found.target->id;
  } else {
    found.slope = slope_of_gaze(level, shooter);
  }
  return found;
}

void shoot(Level& level, Actor& shooter, const Shot& shot) {
  // Wading lowers the eyes, but not the gun.
  const Fixed depth = std::exchange(shooter.foot_clip, {});
  const Impact impact = trace_shot(level, shooter, shot);
  shooter.foot_clip = depth;
  if (shot.damage == 0 || impact.kind == Impact::Kind::Miss || impact.kind == Impact::Kind::Sky) return;
  if (shot.range == mauler_range) {
    Actor& puff = spawn(level, Thing::MaulerPuff, impact.position, impact.z);
    if (impact.victim == nullptr) return;
    puff.climb = -1_fx;
    level.rules->damage(level, *impact.victim, {&puff, &shooter}, shot.damage);
  } else if (impact.victim != nullptr) {
    strike(level, shooter, impact, shot.damage);
  } else {
    Actor& puff = spawn_puff(level, Thing::Puff, impact.position, impact.z);
    if (shot.range == punch_range) set_state(level, puff, State::PunchPuff1);
  }
}

Actor& spawn_puff(Level& level, ThingTypeId type, Point position, Fixed z) {
  return spawn(level, type, position, z + Fixed{level.random.spread() << 10});
}

Actor& launch_towards(Level& level, Actor& shooter, const Actor& target, const Launch& launch) {
  Actor& missile = spawn_missile(level, shooter, launch.type, launch.angle, muzzle_height + launch.lift);
  level.play_from(missile, level.info(missile).see_sound);
  set_course(level, missile, launch.angle + confusion(level, target, 21));
  const Fixed rise = target.z - shooter.z - launch.lift;
  missile.climb = climb_to_reach(shooter.position, target.position, rise, {level.info(missile).speed});
  leave_muzzle(level, missile);
  return missile;
}

Actor& launch_from_hand(Level& level, Actor& shooter, ThingTypeId type) {
  const AutoAim found = pick_target(level, shooter);
  Actor& missile = spawn_missile(level, shooter, type, found.angle, muzzle_height - shooter.foot_clip);
  level.play_from(missile, level.info(missile).see_sound);
  missile.climb = Fixed{level.info(missile).speed} * found.slope;
  leave_muzzle(level, missile);
  return missile;
}

Actor& lob(Level& level, Actor& shooter, const Launch& launch) {
  Actor& missile = spawn_missile(level, shooter, launch.type, launch.angle, launch.lift);
  leave_muzzle(level, missile);
  missile.climb = Fixed{level.info(missile).speed} * aim_ahead(level, shooter, launch.angle, auto_aim_range).slope;
  return missile;
}

void blast_around(Level& level, Actor& centre, Actor* culprit, int damage) {
  for_each_in_blast(level, centre, damage, [&](Actor& victim, int distance) {
    if (!victim.has(Trait::Spectral) && victim.type != Thing::Inquisitor && can_see(level, victim, centre))
      level.rules->damage(level, victim, {&centre, culprit}, damage - distance);
  });
  for (int quarter = 0; quarter < 4; ++quarter) shatter_along(level, centre, 90_deg * quarter, Fixed::from_int(damage));
}

bool StrifeRules::stops_shot(const Level& /*level*/, const Actor& /*shooter*/, const Actor& other) const {
  return !other.has(Trait::Spectral);
}

}  // namespace mesquite::games::sector::strife
