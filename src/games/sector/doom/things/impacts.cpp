#include "games/sector/doom/things/impacts.hpp"

#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector::doom {
namespace {

Actor& spawn_rising(Level& level, Thing type, Point position, Fixed z, Fixed climb) {
  Actor& mark = spawn(level, type, position, z + Fixed{level.random.spread() << 10});
  mark.climb = climb;
  hurry_state(level, mark);
  return mark;
}

}  // namespace

void spawn_puff(Level& level, Point position, Fixed z) {
  Actor& puff = spawn_rising(level, Thing::Puff, position, z, 1_fx);
  // A fist strikes no spark.
  if (level.lingering.attack_range == melee_range) set_state(level, puff, State::Puff3);
}

void spawn_blood(Level& level, Point position, Fixed z, int damage) {
  Actor& blood = spawn_rising(level, Thing::Blood, position, z, 2_fx);
  if (damage <= 12) set_state(level, blood, damage < 9 ? State::Blood3 : State::Blood2);
}

void shoot(Level& level, Actor& shooter, const Shot& shot) {
  const auto [kind, position, z, victim] = trace_shot(level, shooter, shot);
  if (victim != nullptr && !victim->has(ActorFlag::NoBlood)) {
    spawn_blood(level, position, z, shot.damage);
  } else if (kind >= Impact::Kind::Wall) {
    spawn_puff(level, position, z);
  }
  if (victim != nullptr) level.rules->damage(level, *victim, {&shooter, &shooter}, shot.damage);
}

}  // namespace mesquite::games::sector::doom
