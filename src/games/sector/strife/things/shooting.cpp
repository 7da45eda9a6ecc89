#include "games/sector/strife/things/shooting.hpp"

#include <utility>

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/senses/path.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/senses/slope_window.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed muzzle_height = 32_fx;

Actor& spawn_puff(Level& level, ThingTypeId type, Point position, Fixed z) {
  return spawn(level, type, position, z + Fixed{level.random.spread() << 10});
}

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

Actor& launch_astray(Level& level, Actor& shooter, const Actor& target, ThingTypeId type, Angle angle) {
  Actor& missile = spawn_missile(level, shooter, type, angle, muzzle_height);
  level.play_from(missile, level.info(missile).see_sound);
  set_course(level, missile, angle + confusion(level, target, 21));
  missile.climb = climb_to_reach(shooter.position, target.position, target.z - shooter.z, {level.info(missile).speed});
  return missile;
}

// A shot of no damage passes through actors and leaves no mark, but sets off lines.
void graze(Level& level, Actor& shooter, const Shot& shot, Fixed lift) {
  const Fixed eye = shooter.z + lift + (shooter.height >> 1) + 8_fx;
  level.lingering.attack_range = shot.range;
  trace_path(level, shooter.position, end_of_ray(shooter.position, shot.angle, shot.range), Seek::Lines);
  while (const auto crossing = next_crossing(level)) {
    level.rules->shoot_line(level, shooter, crossing->line);
    const Wall& wall = level.wall(crossing->line);
    if (!wall.is_portal()) return;
    SlopeWindow window{.top = Fixed::highest(), .bottom = Fixed::lowest()};
    window.narrow(level.sectors[wall.front], level.sectors[wall.back], eye, shot.range * crossing->fraction);
    if (!window.holds(shot.slope)) return;
  }
}

void feel_blast(World& world, Actor& victim) {
  if (!victim.has(ActorFlag::Shootable) || victim.has(Trait::Spectral) || victim.type == Thing::Inquisitor) return;
  Actor& centre = world.actors[world.blast.centre];
  const Point offset = victim.position - centre.position;
  const int distance = std::max((std::max(abs(offset.x), abs(offset.y)) - victim.radius).to_int(), 0);
  if (distance < world.blast.damage && can_see(world, victim, centre))
    world.rules->damage(world, victim, {&centre, world.find(world.blast.culprit)}, world.blast.damage - distance);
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
  if (shot.damage == 0) {
    graze(level, shooter, shot, {});
    return;
  }
  // Wading lowers the eyes, but not the gun.
  const Fixed depth = std::exchange(shooter.foot_clip, {});
  const Impact impact = trace_shot(level, shooter, shot);
  shooter.foot_clip = depth;
  if (impact.kind == Impact::Kind::Miss || impact.kind == Impact::Kind::Sky) return;
  if (shot.range == mauler_range) {
    Actor& puff = spawn(level, Thing::MaulerPuff, impact.position, impact.z);
    if (impact.victim == nullptr) return;
    puff.climb = -1_fx;
    level.rules->damage(level, *impact.victim, {&puff, &shooter}, shot.damage);
  } else if (impact.victim != nullptr) {
    strike(level, shooter, impact, shot.damage);
  } else {
    spawn_dust(level, impact.position, impact.z);
  }
}

// A rocket's trail, too, is a punch's dust until someone next aims or shoots.
void spawn_dust(Level& level, Point position, Fixed z) {
  Actor& puff = spawn_puff(level, Thing::Puff, position, z);
  if (level.lingering.attack_range == punch_range) set_state(level, puff, State::PunchPuff1);
}

Actor& launch_towards(Level& level, Actor& shooter, const Actor& target, ThingTypeId type) {
  Actor& missile = launch_astray(level, shooter, target, type, bearing(shooter.position, target.position));
  leave_muzzle(level, missile);
  return missile;
}

// It points that way even when it flies astray.
Actor& launch_ahead(Level& level, Actor& shooter, const Actor& target, ThingTypeId type) {
  Actor& missile = launch_astray(level, shooter, target, type, shooter.angle);
  missile.angle = shooter.angle;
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

Actor& lob(Level& level, Actor& shooter, ThingTypeId type) {
  Actor& missile = spawn_missile(level, shooter, type, shooter.angle, {});
  leave_muzzle(level, missile);
  missile.climb = Fixed{level.info(missile).speed} * aim_ahead(level, shooter, shooter.angle, auto_aim_range).slope;
  return missile;
}

void blast_around(Level& level, Actor& centre, Actor* culprit, int damage) {
  World& world = world_of(level);
  world.blast = {centre.id, culprit != nullptr ? culprit->id : ActorId{}, damage};
  const CellRange range = level.grid.cells_near(box_around(centre.position, Fixed::from_int(damage)));
  for (int row = range.bottom; row <= range.top; ++row) {
    all_actors_in(level, CellRange{range.left, range.right, row, row}, [&](Actor& victim) {
      feel_blast(world, victim);
      return true;
    });
  }
  for (int quarter = 0; quarter < 4; ++quarter)
    graze(level, centre, {.angle = 90_deg * quarter, .slope = Fixed{1}, .range = Fixed::from_int(damage)}, 32_fx);
}

bool StrifeRules::stops_shot(const Level& /*level*/, const Actor& /*shooter*/, const Actor& other) const {
  return !other.has(Trait::Spectral);
}

}  // namespace mesquite::games::sector::strife
