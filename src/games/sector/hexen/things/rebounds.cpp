// What meets a wall, a shield, a floor or a ceiling: it slides, bounces, is reflected, explodes or is hurt.
#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/physics.hpp"
#include "games/sector/motion/sliding.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed bounce_speed_kept = 3_fx / 4;

Angle any_glance(Level& level) { return 1_deg * (level.random.next() % 16 - 8); }
bool is_heresiarchs(const Actor& missile) { return is_cube(missile) || missile.type == Thing::HeresiarchSkull; }

void slip_round(Level& level, Actor& actor, Point goal) {
  if (try_move(level, actor, {actor.position.x, goal.y})) {
    actor.velocity.x = {};
  } else if (try_move(level, actor, {goal.x, actor.position.y})) {
    actor.velocity.y = {};
  } else {
    actor.velocity = {};
  }
}

bool turns_back(const Level& level, const Actor& missile, const Wall& wall) {
  if (!wall.flags.has(LineFlag::TwoSided)) return side_of_line(missile.position, wall.segment) == Side::Front;
  const Opening opening = opening_of(level, wall);
  return opening.height() < missile.height || opening.top - missile.z < missile.height;
}

// Off a step it finds no wall, and takes the last that anything slid along or bounced off. Demos depend on that.
void bounce_off_wall(Level& level, Actor& missile) {
  const auto lead = [&](Fixed speed) { return speed > Fixed{} ? missile.radius : -missile.radius; };
  const Point corner = missile.position + Point{lead(missile.velocity.x), lead(missile.velocity.y)};
  trace_path(level, corner, corner + missile.velocity, Seek::Lines);
  while (const auto crossing = next_crossing(level)) {
    if (!turns_back(level, missile, level.wall(crossing->line))) continue;
    level.lingering.slid_wall = level.wall(crossing->line).segment;
    break;
  }
  // Either side of the wall gives the same mirror.
  const Point along = level.lingering.slid_wall.value_or(Segment{.extent = {{}, 1_fx}}).extent;
  const Fixed speed = rough_length(missile.velocity) * bounce_speed_kept;
  missile.velocity = polar(speed < 1_fx ? 2_fx : speed, bearing({}, along) * 2 - bearing({}, missile.velocity));
  if (!is_heresiarchs(missile)) level.play_from(missile, level.info(missile).see_sound);
}

// False if it has met a creature, and so should explode.
bool bounces(Level& level, Actor& missile) {
  const Actor* blocker = level.find(level.scratch.probe.blocker);
  if (blocker == nullptr) {
    bounce_off_wall(level, missile);
    return true;
  }
  if (is_creature(*blocker) && !blocker->has(Trait::Reflects)) return false;
  missile.angle = bearing(blocker->position, missile.position) + any_glance(level);
  missile.velocity = polar(rough_length(missile.velocity) * bounce_speed_kept, missile.angle);
  level.play_from(missile, level.info(missile).see_sound);
  return true;
}

bool is_reflected(Level& level, Actor& missile) {
  const Actor* mirror = level.find(level.scratch.probe.blocker);
  if (mirror == nullptr || !mirror->has(Trait::Reflects)) return false;
  const Angle away = bearing(mirror->position, missile.position);
  const bool past_shield = size_of(away - mirror->angle).to_signed() >> 24 > 45;
  if (is_centaur(*mirror) && (past_shield || missile.type == Thing::Spirit)) return false;
  if (is_centaur(*mirror) || mirror->type == Thing::Heresiarch) {
    missile.angle = away + (chance(level, 128) ? 45_deg : -45_deg);
  } else {
    missile.angle = away + any_glance(level);
  }
  missile.velocity = polar({level.info(missile).speed >> 1}, missile.angle);
  if (missile.has(Trait::Seeks)) missile.tracer = missile.target;
  missile.target = mirror->id;
  return true;
}

void meet_sky(Level& level, Actor& missile) {
  if (missile.type == Thing::BloodySkull) {
    missile.velocity = {};
    missile.climb = -1_fx;
  } else if (missile.type == Thing::Spirit) {
    explode_missile(level, missile);
  } else {
    remove(level, missile);
  }
}

void bounce_off_floor(Level& level, Actor& missile) {
  if (is_liquid(splash(level, missile)) && !is_heresiarchs(missile)) {
    remove(level, missile);
    return;
  }
  const bool is_glass = is_between(missile, Thing::GlassShard1, Thing::GlassShard10);
  missile.climb *= missile.type == Thing::HeresiarchSkull ? -1_fx : is_glass ? -3_fx / 10 : -7_fx / 10;
  if (is_glass && abs(missile.climb) < 1_fx / 2) {
    set_state(level, missile, null_state);
    return;
  }
  missile.velocity = {2 * missile.velocity.x / 3, 2 * missile.velocity.y / 3};
  level.play_from(missile, level.info(missile).see_sound);
}

void ground_missile(Level& level, Actor& missile) {
  missile.z = missile.floor;
  if (missile.has(Trait::Bounces)) {
    bounce_off_floor(level, missile);
  } else if (missile.type == Thing::Spirit) {
    missile.climb = {};
    splash(level, missile);
  } else if (!is_any(missile, Thing::MaulotaurFloorFire, Thing::FloorLightning)) {
    splash(level, missile);
    explode_missile(level, missile);
  }
}

}  // namespace

bool HexenRules::meet_obstacle(Level& level, Actor& actor, Point goal) const {
  if (actor.has(Trait::SlidesAlongWalls)) {
    if (level.scratch.probe.blocker) {
      slip_round(level, actor, goal);
    } else {
      slide(level, actor);
    }
    return true;
  }
  if (!actor.has(ActorFlag::Missile)) {
    actor.velocity = {};
    return true;
  }
  if (actor.has(Trait::Bounces)) {
    if (bounces(level, actor)) return false;
    // It goes on to explode again below, and demos depend on that.
    explode_missile(level, actor);
  }
  if (is_reflected(level, actor)) return false;
  if (probe_met_sky(level)) {
    meet_sky(level, actor);
    return false;
  }
  explode_missile(level, actor);
  return true;
}

bool HexenRules::land(Level& level, Actor& actor) const {
  if (actor.has(ActorFlag::Missile)) {
    ground_missile(level, actor);
    return false;
  }
  if (actor.has(ActorFlag::CountsAsKill) && actor.climb < -harmful_fall) hurt(level, actor, {}, certain_death);
  if (actor.z - actor.climb > actor.floor) splash(level, actor);
  actor.z = actor.floor;
  if (actor.has(Trait::Freezes) && actor.climb < -hard_fall) {
    actor.tics = 1;
    actor.halt();
    return false;
  }
  if (actor.climb < Fixed{}) {
    if (Player* player = level.player_of(actor)) {
      hero_of(level, *player).jump_tics = 7;
      feel_landing(level, *player, actor, is_liquid(terrain_under(level, actor)));
    } else if (is_between(actor, Thing::Pot1, Thing::Pot3)) {
      hurt(level, actor, {}, 25);
    }
    actor.climb = {};
  }
  if (actor.has(ActorFlag::Charging)) actor.climb = -actor.climb;
  const StateId crash = level.info(actor).crash_state;
  if (crash == null_state || !actor.has(ActorFlag::Corpse) || actor.has(Trait::Freezes)) return true;
  set_state(level, actor, crash);
  return false;
}

void HexenRules::bump_ceiling(Level& level, Actor& actor) const {
  if (actor.has(Trait::Bounces)) {
    level.play_from(actor, level.info(actor).see_sound);
    return;
  }
  if (actor.has(ActorFlag::Charging)) actor.climb = -actor.climb;
  if (!actor.has(ActorFlag::Missile) || actor.type == Thing::CeilingLightning) return;
  if (level.has_sky(actor.sector)) {
    meet_sky(level, actor);
  } else {
    explode_missile(level, actor);
  }
}

}  // namespace mesquite::games::sector::hexen
