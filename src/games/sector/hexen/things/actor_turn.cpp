// One tic of any thing.
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/motion/physics.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void leave_trail(Level& level, Actor& shot) {
  const auto leave = [&](Thing type, Fixed below) -> Actor& {
    return spawn(level, type, shot.position, std::max(shot.z - below, shot.floor));
  };
  if (shot.type == Thing::WandShot) {
    if (chance(level, 128)) leave(Thing::WandSmoke, 8_fx);
  } else if (count_down(shot.memory[0])) {
    shot.memory[0] = 4;
    leave(Thing::FirestormTrail, 12_fx).angle = shot.angle;
  }
}

void come_down_on(Level& level, Actor& body, const Actor& other) {
  Player& player = level.players[body.player];
  feel_landing(level, player, body, false);
  if (other.top() - body.z <= max_step) {
    lag_eyes(level, player, other.top() - body.z);
    body.z = other.top();
    body.game_flags.set(Trait::OnActor);
  }
  body.climb = {};
}

void rise_or_fall(Level& level, Actor& actor) {
  if (!actor.has(Trait::PassesOverActors)) {
    raven::move_vertically(level, actor);
  } else if (const Actor* other = raven::actor_in_the_way(level, actor)) {
    if (actor.player) come_down_on(level, actor, *other);
  } else {
    raven::move_vertically(level, actor);
    // The original tests the wrong word of flags, and so a body that picks nothing up walks on air.
    if (actor.player && actor.has(ActorFlag::PicksUp)) actor.game_flags.clear(Trait::OnActor);
  }
}

// Much of Hexen's scenery hangs in the air, and it may nap as what stands does.
bool hangs_still(const Actor& actor) {
  return actor.has(ActorFlag::NoGravity) && actor.velocity == Point{} && !actor.climb &&
         !actor.flags.has_any({ActorFlag::Floats, ActorFlag::Charging}) && !actor.has(Trait::LowGravity) &&
         actor.z > actor.floor && actor.top() <= actor.ceiling;
}

}  // namespace

bool is_darting(const Actor& actor) {
  return is_any(actor, Thing::WandShot, Thing::FirestormShot) && actor.args[0] != 0;
}

int actor_turn(Level& level, Actor& actor) {
  if (is_darting(actor)) {
    if (raven::dart(level, actor, leave_trail) && actor.tics != forever) raven::age_state(level, actor);
    return 0;
  }
  ActorId& blocker = level.scratch.probe.blocker;
  blocker = {};
  if (actor.velocity != Point{} || actor.has(ActorFlag::Charging)) {
    raven::move_across(level, actor);
    if (actor.removed) return 0;
  } else if (actor.has(Trait::Blasted)) {
    actor.game_flags.clear(Trait::Blasted);
    if (!actor.has(frozen)) actor.game_flags.clear(Trait::SlidesAlongWalls);
  }
  if (actor.has(Trait::Bobs)) {
    // It keeps its phase in its health, and its height in its memory.
    actor.z = actor.floor + Fixed{actor.memory[0]} + raven::bob_offset(actor.health);
    actor.health = wrapping_add(actor.health, 1);
  } else if (actor.z != actor.floor || actor.climb || blocker) {
    rise_or_fall(level, actor);
    if (actor.removed) return 0;
  }
  if (actor.tics != forever) raven::age_state(level, actor);
  if (actor.game_flags.has_any({Trait::Bobs, Trait::Blasted})) return 0;
  return is_at_rest(actor) || hangs_still(actor) ? idle_turns(level, actor) : 0;
}

}  // namespace mesquite::games::sector::hexen
