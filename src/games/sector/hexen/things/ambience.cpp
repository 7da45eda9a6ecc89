// What drifts and flits about a map: leaves, fog, bats and the lights of a bridge. Also its earthquakes.
#include <algorithm>

#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// Within `arc` 256ths of a circle.
Angle any_direction_near(Level& level, Angle middle, int arc) {
  arc = std::max(arc, 1);
  return middle + byte_angle(level.random.next() % arc - arc / 2);
}

bool is_due(Actor& spawner, int interval) {
  if (!has_run_out(spawner.memory[0])) return false;
  spawner.memory[0] = interval;
  return true;
}

void blow(Level& level, Actor& leaf, Fixed least) {
  thrust(leaf, or_nobody(level.find(leaf.target)).angle, least + any_up_to(level, 9));
}

int& is_dismantled(Actor& bridge) { return bridge.memory[0]; }

}  // namespace

void shed_leaves(Level& level, Actor& spawner) {
  for (int left = level.random.roll(4); left > 0; --left) {
    const ThingTypeId type = nth(Thing::Leaf1, level.random.next() & 1);
    const Fixed z = spawner.z + any_up_to(level, 14);
    const Fixed y = any_spread(level, 14);
    const Fixed x = any_spread(level, 14);
    Actor& leaf = spawn(level, type, spawner.position + Point{x, y}, z);
    leaf.target = spawner.id;
    blow(level, leaf, 3_fx);
  }
}

void leaf_lift(Level& level, Actor& leaf) {
  if (chance(level, 97)) leaf.climb += 1_fx + any_up_to(level, 9);
}

void leaf_tumble(Level& level, Actor& leaf) {
  if (++leaf.memory[0] >= 20) {
    set_state(level, leaf, null_state);
  } else if (chance(level, 65)) {
    set_state(level, leaf, State::Leaf1_8);
    leaf.climb = 1_fx + any_up_to(level, 9);
    blow(level, leaf, 2_fx);
    leaf.flags.set(ActorFlag::Missile);
  } else if (leaf.velocity == Point{}) {
    blow(level, leaf, 1_fx);
  }
}

// Its arguments are the greatest speed, the arc, the interval and the lifetime.
void breathe_fog(Level& level, Actor& spawner) {
  if (!is_due(spawner, spawner.args[2])) return;
  Actor& fog = spawn_at(level, nth(Thing::SmallFog, level.random.next() % 3), spawner);
  fog.angle = any_direction_near(level, spawner.angle, spawner.args[1]);
  fog.target = spawner.id;
  fog.args[0] = level.random.roll(std::max<int>(spawner.args[0], 1));
  fog.args[3] = spawner.args[3];
  fog.args[4] = 1;
  fog.memory[1] = level.random.next() & last_bob_phase;
}

// Its arguments are its speed, two unused, its lifetime, and whether it moves at all.
void fog_drift(Level& level, Actor& fog) {
  if (fog.args[4] == 0) return;
  if (has_run_out(fog.args[3])) {
    show_state(level, fog, level.info(fog).death_state);
    return;
  }
  if (fog.args[3] % 4 == 0) undulate(fog, fog.memory[1], 1, 1);
  fog.velocity = polar(1_fx * fog.args[0], fog.angle);
}

void wake_bats(Level& /*level*/, Actor& spawner) { spawner.memory[0] = 0; }

// Its arguments are the interval, the arc, one unused, the lifetime, and how sharply the bats veer.
void release_bat(Level& level, Actor& spawner) {
  if (!is_due(spawner, spawner.args[0])) return;
  Actor* bat = fire_along(level, spawner, Thing::Bat, any_direction_near(level, spawner.angle, spawner.args[1]), {});
  if (bat == nullptr) return;
  bat->memory = {level.random.next() & last_bob_phase, spawner.args[3] * 8};
  bat->args[4] = spawner.args[4];
}

void bat_flit(Level& level, Actor& bat) {
  auto& [phase, life] = bat.memory;
  if (life < 0) set_state(level, bat, level.info(bat).death_state);
  life -= 2;
  const Angle veer = 1_deg * (chance(level, 128) ? bat.args[4] : -bat.args[4]);
  bat.velocity = polar(Fixed{level.info(bat).speed} * any_up_to(level, 10), bat.angle + veer);
  if (chance(level, 15)) level.play_from(bat, Sound::BatScream);
  bat.z = or_nobody(level.find(bat.target)).z + 2 * bob_offset(phase);
  phase = (phase + 3) & last_bob_phase;
}

void bridge_light_up(Level& level, Actor& bridge) {
  const int first = level.random.next();
  is_dismantled(bridge) = 0;
  for (int index = 0; index < 3; ++index) {
    Actor& ball = spawn_at(level, Thing::BridgeBall, bridge);
    ball.args[0] = first + 85 * index;
    ball.target = bridge.id;
    bridge_ball_orbit(level, ball);
  }
}

void bridge_ball_orbit(Level& level, Actor& ball) {
  Actor* bridge = level.find(ball.target);
  if (bridge == nullptr || is_dismantled(*bridge) != 0) {
    set_state(level, ball, null_state);
    return;
  }
  ball.args[0] += 3;
  const Angle angle = byte_angle(ball.args[0]);
  displace(level, ball, bridge->position + Point{cosine(angle) * 15, sine(angle) * 15});
  ball.z = bridge->z;
}

void remove_bridge(Level& level, Actor& bridge) {
  rouse(level, bridge);
  is_dismantled(bridge) = 1;
  bridge.flags.clear(ActorFlag::Solid);
  set_state(level, bridge, State::FreeBridge1);
}

// Its arguments are the strength, the steps left, and the radii of damage and of tremor, in tiles of 64.
void quake(Level& level, Actor& focus) {
  if (has_run_out(focus.args[1])) {
    for (Hero& hero : party_of(level).heroes.values) hero.tremor = 0;
    set_state(level, focus, null_state);
    return;
  }
  const int strength = focus.args[0];
  for (const Player& player : level.players.values) {
    if (!player.present) continue;
    Actor& body = level.body_of(player);
    const int tiles = rough_length(focus.position - body.position).to_int() >> 6;
    if (tiles < focus.args[3]) hero_of(level, player).tremor = strength;
    if (tiles >= focus.args[2] || body.z > body.floor) continue;
    if (chance(level, 50)) hurt(level, body, {}, level.random.roll(8));
    thrust(body, body.angle + 1_deg * level.random.next(), 1_fx / 2 * strength);
  }
}

void flame_burn_down(Level& level, Actor& flame) {
  if (has_run_out(flame.args[0])) set_state(level, flame, null_state);
}

}  // namespace mesquite::games::sector::hexen
