#include "games/sector/physics.hpp"

#include <algorithm>

#include "games/sector/collision.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/missiles.hpp"
#include "games/sector/sliding.hpp"

namespace mesquite::games::sector {
namespace {

constexpr Fixed max_speed = 30_fx;
constexpr Fixed stopping_speed{0x1000};
constexpr Fixed friction{0xe800};
constexpr Fixed gravity = 1_fx;

bool is_slower_than(Point velocity, Fixed speed) { return abs(velocity.x) < speed && abs(velocity.y) < speed; }

bool probe_met_sky(const Level& level) {
  const LineId line = level.scratch.probe.ceiling_line;
  return line && level.has_sky(level.wall(line).back);
}

// False if the actor has flown out of the level.
bool take_step(Level& level, Actor& actor, Point step) {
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

void apply_friction(Level& level, Actor& actor) {
  if (actor.flags.has_any({ActorFlag::Missile, ActorFlag::Charging}) || actor.z > actor.floor) return;
  if (is_sliding_off_step(level, actor)) return;
  const Player* player = level.player_of(actor);
  const bool driven = player != nullptr && (player->command.forward != 0 || player->command.right != 0);
  if (driven || !is_slower_than(actor.velocity, stopping_speed)) {
    actor.velocity = {actor.velocity.x * friction, actor.velocity.y * friction};
    return;
  }
  if (player != nullptr) {
    // The real body stops running, even when it is a voodoo doll that has come to rest.
    Actor& body = level.body_of(*player);
    const int running_frame = body.state.index - level.roles().player_running.index;
    if (running_frame >= 0 && running_frame < 4) set_state(level, body, level.roles().player_standing);
  }
  actor.velocity = {};
}

void float_towards_target(const Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr || actor.flags.has_any({ActorFlag::Charging, ActorFlag::ChangingHeight})) return;
  const Fixed distance = rough_length(actor.position - target->position);
  const Fixed rise = target->z + (actor.height >> 1) - actor.z;
  if (rise < Fixed{} && distance < -(rise * 3)) actor.z -= float_speed;
  if (rise > Fixed{} && distance < rise * 3) actor.z += float_speed;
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

void move_across(Level& level, Actor& actor) {
  if (actor.velocity == Point{}) {
    if (actor.has(ActorFlag::Charging)) stop_charging(level, actor);
    return;
  }
  actor.velocity = {std::clamp(actor.velocity.x, -max_speed, max_speed),
                    std::clamp(actor.velocity.y, -max_speed, max_speed)};

  // Only a fast move north or east is taken in halves, which round differently. Speedrunners' tricks rest on this.
  Point move = actor.velocity;
  if (move.x > max_speed / 2 || move.y > max_speed / 2) {
    if (!take_step(level, actor, {move.x / 2, move.y / 2})) return;
    move = {move.x >> 1, move.y >> 1};
  }
  if (take_step(level, actor, move)) apply_friction(level, actor);
}

void move_vertically(Level& level, Actor& actor) {
  if (Player* player = level.player_of(actor); player != nullptr && actor.z < actor.floor) {
    // The body takes a stair at once, and the eyes follow smoothly.
    player->eye_height -= actor.floor - actor.z;
    player->eye_climb = (standing_eye_height - player->eye_height) >> 3;
  }
  actor.z += actor.climb;
  if (actor.has(ActorFlag::Floats)) float_towards_target(level, actor);

  const bool explodes = actor.has(ActorFlag::Missile) && !actor.has(ActorFlag::NoClip);
  const bool landed = actor.z <= actor.floor;
  if (landed) {
    land(level, actor);
  } else if (!actor.has(ActorFlag::NoGravity)) {
    actor.climb -= actor.climb ? gravity : 2 * gravity;
  }
  const bool bumped = !(landed && explodes) && actor.top() > actor.ceiling;
  if (bumped) bump_ceiling(actor);
  if (explodes && (landed || bumped)) explode_missile(level, actor);
}

}  // namespace mesquite::games::sector
