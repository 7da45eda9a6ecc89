#include "games/sector/raven/projectiles.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector::raven {

Actor& spawn_shot(Level& level, const Actor& shooter, ThingTypeId type, Fixed height) {
  return spawn(level, type, shooter.position, shooter.z + height - shooter.foot_clip);
}

Actor* send_at(Level& level, Actor& missile, const Actor& shooter, const Actor& target) {
  Angle angle = bearing(shooter.position, target.position);
  if (target.has(ActorFlag::Fuzzy)) angle += Angle::from_signed(level.random.spread() << 21);
  return send_along(
      level, missile, shooter, angle,
      climb_to_reach(shooter.position, target.position, target.z - shooter.z, {level.info(missile).speed}));
}

Actor* send_along(Level& level, Actor& missile, const Actor& shooter, Angle angle, Fixed climb) {
  level.play_from(missile, level.info(missile).see_sound);
  missile.target = shooter.id;
  set_course(level, missile, angle);
  missile.climb = climb;
  return leave_muzzle(level, missile) ? &missile : nullptr;
}

AutoAim aim_for(Level& level, const Actor& body, Angle angle) {
  AutoAim course = auto_aim(level, body, angle);
  if (course.target == nullptr && body.player) course.slope = look_slope(level.players[body.player]);
  return course;
}

Actor& spawn_player_shot(Level& level, const Actor& body, ThingTypeId type, const AutoAim& course) {
  const Fixed lift = body.player ? look_slope(level.players[body.player]) : Fixed{};
  Actor& missile = spawn_shot(level, body, type, muzzle_height + lift);
  missile.target = body.id;
  set_course(level, missile, course.angle);
  missile.climb = Fixed{level.info(missile).speed} * course.slope;
  return missile;
}

bool leave_muzzle_darting(Level& level, Actor& missile) {
  displace(level, missile, missile.position + Point{missile.velocity.x >> 3, missile.velocity.y >> 3});
  missile.z += missile.climb >> 3;
  if (try_move(level, missile, missile.position)) return true;
  explode_missile(level, missile);
  return false;
}

Turn turn_towards(const Actor& actor, Point point) {
  const Angle goal = bearing(actor.position, point);
  const bool larger = goal > actor.angle;
  const Angle gap = larger ? goal - actor.angle : actor.angle - goal;
  return gap > 180_deg ? Turn{{~gap.raw}, !larger} : Turn{gap, larger};
}

bool seek(Level& level, Actor& missile, Angle near, Angle most, Homing homing) {
  const Actor* quarry = level.find(missile.tracer);
  if (quarry == nullptr || !quarry->has(ActorFlag::Shootable)) {
    missile.tracer = {};
    return false;
  }
  Turn turn = turn_towards(missile, quarry->position);
  if (turn.size > near) turn.size = std::min(turn.size / 2, most);
  set_course(level, missile, turn.from(missile.angle));
  if (heights_overlap(missile, *quarry)) return true;
  const Fixed offset = homing == Homing::Middle ? (quarry->height >> 1) - (missile.height >> 1) : Fixed{};
  missile.climb =
      climb_to_reach(missile.position, quarry->position, quarry->z + offset - missile.z, {level.info(missile).speed});
  return true;
}

}  // namespace mesquite::games::sector::raven
