#include "games/sector/senses/hitscan.hpp"

#include <algorithm>

#include "games/sector/motion/collision.hpp"
#include "games/sector/senses/path.hpp"
#include "games/sector/senses/slope_window.hpp"

namespace mesquite::games::sector {
namespace {

// Half the screen's height over half its width.
constexpr Fixed steepest_aim = 100_fx / 160;

Fixed gun_height(const Actor& shooter) { return shooter.z + (shooter.height >> 1) + 8_fx; }

Segment trace_attack(Level& level, const Actor& shooter, Angle angle, Fixed range) {
  level.lingering.attack_range = range;
  return trace_path(level, shooter.position, end_of_ray(shooter.position, angle, range), Seek::LinesAndActors);
}

// Null if shots pass through it at any height.
Actor* victim_at(Level& level, const Crossing& crossing, const Actor& shooter) {
  Actor& actor = level.actors[crossing.actor];
  return &actor != &shooter && actor.has(ActorFlag::Shootable) ? &actor : nullptr;
}

SlopeWindow slopes_to(const Actor& actor, Fixed eye, Fixed distance) {
  return {.top = (actor.top() - eye) / distance, .bottom = (actor.z - eye) / distance};
}

bool shot_passes(const Level& level, const Wall& wall, Fixed eye, Fixed distance, Fixed slope) {
  if (!wall.is_portal()) return false;
  SlopeWindow window{.top = Fixed::highest(), .bottom = Fixed::lowest()};
  window.narrow(level.sectors[wall.front], level.sectors[wall.back], eye, distance);
  return window.holds(slope);
}

bool is_lost_in_sky(const Level& level, const Wall& wall, Fixed z) {
  return level.has_sky(wall.front) &&
         (z > level.sectors[wall.front].ceiling || (wall.back && level.has_sky(wall.back)));
}

}  // namespace

Aim aim(Level& level, const Actor& shooter, Angle angle, Fixed range) {
  const Fixed eye = gun_height(shooter);
  SlopeWindow window{.top = steepest_aim, .bottom = -steepest_aim};
  trace_attack(level, shooter, angle, range);
  while (const auto crossing = next_crossing(level)) {
    const Fixed distance = range * crossing->fraction;
    if (crossing->line) {
      const Wall& wall = level.wall(crossing->line);
      if (!wall.is_portal() || is_shut(level.sectors[wall.front], level.sectors[wall.back])) break;
      window.narrow(level.sectors[wall.front], level.sectors[wall.back], eye, distance);
      if (window.is_closed()) break;
    } else if (Actor* victim = victim_at(level, *crossing, shooter);
               victim != nullptr && level.rules->draws_aim(level, shooter, *victim)) {
      const SlopeWindow body = slopes_to(*victim, eye, distance);
      if (body.top < window.bottom || body.bottom > window.top) continue;
      return {.target = victim, .slope = (std::min(body.top, window.top) + std::max(body.bottom, window.bottom)) / 2};
    }
  }
  return {};
}

AutoAim auto_aim(Level& level, const Actor& shooter, Angle angle) {
  constexpr Angle aside = 45_deg / 8;
  for (const Angle tried : {angle, angle + aside, angle - aside}) {
    if (const Aim found = aim(level, shooter, tried, auto_aim_range); found.target != nullptr) return {found, tried};
  }
  return {{}, angle};
}

Impact trace_shot(Level& level, Actor& shooter, const Shot& shot) {
  const Fixed eye = gun_height(shooter) - shooter.foot_clip;
  const Segment path = trace_attack(level, shooter, shot.angle, shot.range);
  const auto height_at = [&](Fixed fraction) { return eye + shot.slope * (fraction * shot.range); };
  while (const auto crossing = next_crossing(level)) {
    const Fixed distance = shot.range * crossing->fraction;
    if (crossing->line) {
      if (level.line_specials[crossing->line] != 0) level.rules->shoot_line(level, shooter, crossing->line);
      const Wall& wall = level.wall(crossing->line);
      if (shot_passes(level, wall, eye, distance, shot.slope)) continue;
      const Fixed impact = crossing->fraction - 4_fx / shot.range;
      const bool lost = is_lost_in_sky(level, wall, height_at(impact));
      return {lost ? Impact::Kind::Sky : Impact::Kind::Wall, path.at(impact), height_at(impact)};
    }
    Actor* victim = victim_at(level, *crossing, shooter);
    if (victim == nullptr || !slopes_to(*victim, eye, distance).holds(shot.slope)) continue;
    if (!level.rules->stops_shot(level, shooter, *victim)) continue;
    const Fixed impact = crossing->fraction - 10_fx / shot.range;
    return {Impact::Kind::Actor, path.at(impact), height_at(impact), victim};
  }
  return {Impact::Kind::Miss, path.end(), height_at(1_fx)};
}

void use_what_is_ahead(Level& level, Actor& user) {
  trace_path(level, user.position, end_of_ray(user.position, user.angle, melee_range), Seek::Lines);
  while (const auto crossing = next_crossing(level)) {
    const Wall& wall = level.wall(crossing->line);
    if (level.line_specials[crossing->line] != 0) {
      level.rules->use_line(level, user, crossing->line, side_of_line(user.position, wall.segment));
      return;
    }
    if (opening_of(level, wall).height() <= Fixed{}) {
      level.play_from(user, level.roles().blocked_use);
      return;
    }
  }
}

}  // namespace mesquite::games::sector
