// Things that are part of the place: gas pods, volcanoes, statues and glitter. Also whatever explodes.
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/raven/momentum.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int most_pods = 16;

void sprinkle(Level& level, const Actor& source, Thing glitter) {
  const Fixed y = Fixed::from_int((level.random.next() & 31) - 16);
  const Fixed x = Fixed::from_int((level.random.next() & 31) - 16);
  spawn(level, glitter, source.position + Point{x, y}, level.sectors[source.sector].floor).climb = 1_fx / 4;
}

void lob(Actor& ball, const Actor& thrower, Angle angle, Fixed speed, Fixed climb) {
  ball.target = thrower.id;
  ball.angle = angle;
  ball.velocity = polar(speed, angle);
  ball.climb = climb;
}

}  // namespace

void explode(Level& level, Actor& actor) {
  int damage = actor.type == Thing::FloorFire ? 24 : 128;
  if (actor.type == Thing::DsparilShot) damage = 80 + (level.random.next() & 31);
  if (actor.type == Thing::LitBomb) {
    actor.z += 32_fx;
    actor.flags.clear(ActorFlag::Fuzzy);
  }
  blast(level, actor, level.find(actor.target), damage);
  raven::splash(level, actor);
}

void pod_ooze(Level& level, Actor& actor) {
  const int draw = level.random.next();
  for (const int needed : {128, 241}) {
    if (draw >= needed) toss(level, spawn_from(level, actor, Thing::PodGoo, 48_fx), 9, 1_fx / 2, 9).target = actor.id;
  }
}

// A pod's partner is what grew it, and that remembers how many it has.
void pod_burst(Level& level, Actor& actor) {
  if (Actor* source = level.find(actor.partner); source != nullptr && source->memory[0] > 0) --source->memory[0];
}

void grow_pod(Level& level, Actor& actor) {
  if (actor.memory[0] >= most_pods) return;
  Actor& pod = spawn_on_floor(level, Thing::Pod, actor.position);
  if (!check_position(level, pod, pod.position)) {
    remove(level, pod);
    return;
  }
  set_state(level, pod, State::PodGrow1);
  raven::thrust(pod, byte_angle(level.random.next()), 9_fx / 2);
  level.play_from(pod, Sound::Newpod);
  pod.partner = actor.id;
  ++actor.memory[0];
}

void murmur(Level& level, Actor& actor) {
  level.play_from(actor, actor.type == Thing::WindSound ? Sound::Wind : Sound::Waterfl);
}

void spawn_glitter(Level& level, Actor& actor) { sprinkle(level, actor, Thing::Glitter); }
void spawn_exit_glitter(Level& level, Actor& actor) { sprinkle(level, actor, Thing::ExitGlitter); }

void glitter_speed_up(Level& /*level*/, Actor& actor) {
  actor.health = wrapping_add(actor.health, 1);
  if (actor.health > 35) actor.climb += actor.climb / 2;
}

void raise_orb(Level& level, Actor& actor) {
  const State colour = actor.type == Thing::BlueStatue    ? State::KgzBluefloat1
                       : actor.type == Thing::GreenStatue ? State::KgzGreenfloat1
                                                          : State::KgzYellowfloat1;
  set_state(level, spawn_from(level, actor, Thing::StatueOrb, 60_fx), colour);
}

void volcano_rest(Level& level, Actor& actor) { actor.tics = 3 * tics_per_second + (level.random.next() & 127); }

void volcano_erupt(Level& level, Actor& actor) {
  for (int left = level.random.roll(3); left > 0; --left) {
    Actor& ball = spawn_from(level, actor, Thing::VolcanoBall, 44_fx);
    const Angle angle = byte_angle(level.random.next());
    lob(ball, actor, angle, 1_fx, 5_fx / 2 + Fixed{level.random.next() << 10});
    level.play_from(ball, Sound::Volsht);
    leave_muzzle(level, ball);
  }
}

void volcano_ball_burst(Level& level, Actor& actor) {
  if (actor.z <= actor.floor) {
    actor.flags.set(ActorFlag::NoGravity);
    actor.game_flags.clear(Trait::LowGravity);
    actor.z += 28_fx;
  }
  blast(level, actor, level.find(actor.target), 25);
  for (int quarter = 0; quarter < 4; ++quarter) {
    Actor& spark = spawn_from(level, actor, Thing::VolcanoSpark);
    lob(spark, actor, 90_deg * quarter, 7_fx / 10, 1_fx + Fixed{level.random.next() << 9});
    leave_muzzle(level, spark);
  }
}

}  // namespace mesquite::games::sector::heretic
