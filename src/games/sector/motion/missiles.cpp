#include "games/sector/motion/missiles.hpp"

#include <algorithm>

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector {
namespace {

constexpr Fixed muzzle_height = 32_fx;

Actor& spawn_missile(Level& level, const Actor& shooter, ThingTypeId type) {
  Actor& missile = spawn(level, type, shooter.position, shooter.z + muzzle_height);
  level.play_from(missile, level.info(missile).see_sound);
  missile.target = shooter.id;
  return missile;
}

}  // namespace

bool leave_muzzle(Level& level, Actor& missile) {
  if (level.conventions().hurries_missiles) hurry_state(level, missile);
  displace(level, missile, missile.position + halved(missile.velocity));
  missile.z += missile.climb >> 1;
  if (try_move(level, missile, missile.position)) return true;
  explode_missile(level, missile);
  return false;
}

Actor& launch_at(Level& level, Actor& shooter, const Actor& target, ThingTypeId type) {
  Actor& missile = spawn_missile(level, shooter, type);
  Angle angle = bearing(shooter.position, target.position);
  if (target.has(ActorFlag::Fuzzy)) angle += Angle::from_signed(level.random.spread() << 20);
  set_course(level, missile, angle);
  missile.climb = climb_to_reach(shooter.position, target.position, target.z - shooter.z, {level.info(missile).speed});
  leave_muzzle(level, missile);
  return missile;
}

void launch_along(Level& level, Actor& shooter, Angle angle, Fixed slope, ThingTypeId type) {
  Actor& missile = spawn_missile(level, shooter, type);
  set_course(level, missile, angle);
  missile.climb = Fixed{level.info(missile).speed} * slope;
  leave_muzzle(level, missile);
}

void set_course(const Level& level, Actor& missile, Angle angle) {
  missile.angle = angle;
  missile.velocity = polar({level.info(missile).speed}, angle);
}

Fixed climb_to_reach(Point from, Point to, Fixed rise, Fixed speed) {
  const int tics = speed ? (rough_length(to - from) / speed.raw).raw : 1;
  return rise / std::max(tics, 1);
}

void Rules::explode_missile(Level& level, Actor& missile) const {
  missile.halt();
  set_state(level, missile, level.info(missile).death_state);
  if (level.conventions().hurries_missiles) hurry_state(level, missile);
  missile.flags.clear(ActorFlag::Missile);
  level.play_from(missile, level.info(missile).death_sound);
}

void blast(Level& level, Actor& centre, Actor* culprit, int damage) {
  for_each_in_blast(level, centre, damage, [&](Actor& victim, int distance) {
    if (!level.info(victim).is_boss && can_see(level, victim, centre))
      level.rules->damage(level, victim, {&centre, culprit}, damage - distance);
  });
}

}  // namespace mesquite::games::sector
