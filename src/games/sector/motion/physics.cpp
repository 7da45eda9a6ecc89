#include "games/sector/motion/physics.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/sliding.hpp"

namespace mesquite::games::sector {
namespace {

constexpr Fixed stopping_speed{0x1000};

bool is_slower_than(Point velocity, Fixed speed) { return abs(velocity.x) < speed && abs(velocity.y) < speed; }

// False if the actor has flown out of the level.
bool advance(Level& level, Actor& actor, Point step) {
  if (try_move(level, actor, actor.position + step)) return true;
  if (actor.player) {
    slide(level, actor);
  } else if (!actor.has(ActorFlag::Missile)) {
    actor.velocity = {};
  } else if (probe_met_sky(level)) {
    remove(level, actor);
    return false;
  } else {
    explode_missile(level, actor);
  }
  return true;
}

// A corpse that hangs over a step keeps sliding until it is off.
bool is_sliding_off_step(const Level& level, const Actor& actor) {
  return actor.has(ActorFlag::Corpse) && !is_slower_than(actor.velocity, 1_fx / 4 + Fixed{1}) &&
         actor.floor != level.sectors[actor.sector].floor;
}

void land(Level& level, Actor& actor) {
  const bool charging = actor.has(ActorFlag::Charging);
  if (charging && level.quirks.charges_bounce_off_floors) actor.climb = -actor.climb;
  if (Player* player = level.player_of(actor); player != nullptr && actor.climb < -8 * gravity) {
    player->eye_climb = actor.climb >> 3;
    level.play_from(actor, level.roles().hard_landing);
  }
  actor.climb = std::max(actor.climb, Fixed{});
  actor.z = actor.floor;
  if (charging && !level.quirks.charges_bounce_off_floors) actor.climb = -actor.climb;
}

void bump_ceiling(Actor& actor) {
  actor.climb = std::min(actor.climb, Fixed{});
  actor.z = actor.ceiling - actor.height;
  if (actor.has(ActorFlag::Charging)) actor.climb = -actor.climb;
}

}  // namespace

bool probe_met_sky(const Level& level) {
  const LineId line = level.scratch.probe.ceiling_line;
  return line && level.has_sky(level.wall(line).back);
}

bool slow_down(Level& level, Actor& actor, Fixed kept) {
  if (is_sliding_off_step(level, actor)) return false;
  const Player* player = level.player_of(actor);
  const bool driven = player != nullptr && (player->command.forward != 0 || player->command.right != 0);
  const bool stops = !driven && is_slower_than(actor.velocity, stopping_speed);
  actor.velocity = stops ? Point{} : Point{actor.velocity.x * kept, actor.velocity.y * kept};
  return stops;
}

// The real body stops running, even when it is a voodoo doll that has come to rest.
void stop_running(Level& level, const Player& player, StateId running, StateId standing) {
  Actor& body = level.body_of(player);
  const int running_frame = body.state.index - running.index;
  if (running_frame >= 0 && running_frame < 4) set_state(level, body, standing);
}

void lag_eyes(const Level& level, Player& player, Fixed rise) {
  player.eye_height -= rise;
  player.eye_climb = (level.conventions().eye_height - player.eye_height) >> 3;
}

Fixed next_height(const Level& level, const Actor& actor) {
  const Fixed z = actor.z + actor.climb;
  const Actor* target = actor.has(ActorFlag::Floats) ? level.find(actor.target) : nullptr;
  if (target == nullptr || actor.flags.has_any({ActorFlag::Charging, ActorFlag::ChangingHeight})) return z;
  const Fixed distance = rough_length(actor.position - target->position);
  const Fixed rise = target->z + (actor.height >> 1) - z;
  if (rise < Fixed{} && distance < -(rise * 3)) return z - level.conventions().float_speed;
  return rise > Fixed{} && distance < rise * 3 ? z + level.conventions().float_speed : z;
}

void move_across(Level& level, Actor& actor) {
  if (actor.velocity == Point{}) {
    if (actor.has(ActorFlag::Charging)) stop_charging(level, actor);
    return;
  }
  if (!move_in_steps(actor, [&](Point step) { return advance(level, actor, step); })) return;
  if (actor.flags.has_any({ActorFlag::Missile, ActorFlag::Charging}) || actor.z > actor.floor) return;
  if (slow_down(level, actor, friction) && actor.player)
    stop_running(level, level.players[actor.player], level.roles().player_running, level.roles().player_standing);
}

void move_vertically(Level& level, Actor& actor) {
  if (actor.player && actor.z < actor.floor) lag_eyes(level, level.players[actor.player], actor.floor - actor.z);
  actor.z = next_height(level, actor);

  const bool explodes = actor.has(ActorFlag::Missile) && !actor.has(ActorFlag::NoClip);
  const bool landed = actor.z <= actor.floor;
  if (landed) {
    land(level, actor);
  } else if (!actor.has(ActorFlag::NoGravity)) {
    pull_down(actor, gravity);
  }
  const bool bumped = !(landed && explodes) && actor.top() > actor.ceiling;
  if (bumped) bump_ceiling(actor);
  if (explodes && (landed || bumped)) explode_missile(level, actor);
}

}  // namespace mesquite::games::sector
