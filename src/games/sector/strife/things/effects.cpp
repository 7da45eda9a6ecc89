#include "games/sector/strife/things/effects.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/strife/strife_world.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

void detonate(Level& level, Actor& actor, int damage) {
  blast_around(level, actor, level.find(actor.target), damage);
  alarm_for_target(level, actor);
}

Actor& shed(Level& level, const Actor& actor, ThingTypeId type, Fixed height) {
  return spawn(level, type, actor.position, actor.z + height);
}

Fixed up_to(Level& level, int most) { return Fixed::from_int(level.random.next() & most); }

void throw_part(Level& level, const Actor& actor, ThingTypeId type, Angle turn, int climb_shift) {
  Actor& part = shed(level, actor, type, 24_fx);
  part.angle = actor.angle + turn + scatter(level, 22);
  part.velocity = polar({level.info(part).speed}, part.angle);
  part.climb = {level.random.next() << climb_shift};
}

}  // namespace

Fixed random_between(Level& level, int most_below, int most_above) {
  const Fixed above = up_to(level, most_above);
  return above - up_to(level, most_below);
}

Point random_drift(Level& level, int most) {
  const Fixed x = random_between(level, most, most);
  return {x, random_between(level, most, most)};
}

void fling(Level& level, Actor& debris, int fastest, int steepest) {
  debris.angle = Angle{1U << 19} * (level.random.next() * fine_steps / 255);
  debris.velocity.x = cosine(debris.angle) * up_to(level, fastest);
  debris.velocity.y = sine(debris.angle) * up_to(level, fastest);
  debris.climb = up_to(level, steepest);
}

void explode_small(Level& level, Actor& actor) { detonate(level, actor, 32); }
void explode(Level& level, Actor& actor) { detonate(level, actor, 64); }
void explode_large(Level& level, Actor& actor) { detonate(level, actor, 128); }
void explode_huge(Level& level, Actor& actor) { detonate(level, actor, 192); }

void burn_fuse(Level& level, Actor& actor) {
  actor.reaction_time = wrapping_subtract(actor.reaction_time, 1);
  if (actor.reaction_time <= 0) explode_missile(level, actor);
}

void home_in(Level& level, Actor& actor) {
  const Actor* quarry = level.find(actor.tracer);
  if (quarry == nullptr || quarry->health <= 0) return;
  constexpr int sharpest_turn = 0xe000000;
  const int turn = (bearing(actor.position, quarry->position) - actor.angle).to_signed();
  set_course(level, actor, actor.angle + Angle::from_signed(std::clamp(turn, -sharpest_turn, sharpest_turn)));
  const Fixed wanted =
      climb_to_reach(actor.position, quarry->position, quarry->z + 40_fx - actor.z, {level.info(actor).speed});
  actor.climb += wanted < actor.climb ? -1_fx / 8 : 1_fx / 8;
}

void trail_smoke(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Rflite);
  spawn_dust(level, actor.position, actor.z);
  spawn(level, Thing::MissileSmoke, actor.position - actor.velocity, actor.z).climb = 1_fx;
}

void trail_chain(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Tend);
  for (const Point behind : {Point{}, halved(actor.velocity), actor.velocity})
    spawn(level, Thing::Chain, actor.position - behind, actor.z);
}

void ignite(Level& level, Actor& actor) { shed(level, actor, Thing::PhosphorusFire, {}); }

// Only the first fire spreads. Those that it lights are marked as dropped.
void spread_fire(Level& level, Actor& actor) {
  actor.climb -= 8_fx;
  actor.velocity += random_drift(level, 3);
  level.play_from(actor, Sound::Lgfire);
  if (actor.has(ActorFlag::Dropped)) return;
  Point position = actor.position;
  for (Fixed* axis : {&position.y, &position.x}) *axis += Fixed::from_int((level.random.next() + 12) % 32);
  Actor& fire = spawn(level, Thing::PhosphorusFire, position, actor.z + 4_fx);
  fire.velocity = random_drift(level, 7);
  fire.climb = -1_fx;
  fire.flags.set(ActorFlag::Dropped);
  fire.reaction_time = 1 + level.random.roll(4);
}

void flame_rise(Level& level, Actor& actor) {
  actor.flags.set(ActorFlag::NoGravity);
  actor.climb = up_to(level, 3);
}

// Someone on fire burns those nearby.
void drip_fire(Level& level, Actor& actor) {
  shed(level, actor, Thing::BurningDrop, 24_fx).climb = -1_fx;
  blast_around(level, actor, &actor, 64);
}

void torpedo_burst(Level& level, Actor& actor) {
  actor.angle -= 180_deg;
  for (int wave = 0; wave < 80; ++wave) {
    actor.angle += 90_deg / 20;
    lob(level, actor, Thing::TorpedoWave).target = actor.target;
  }
}

void shed_gib(Level& level, Actor& actor) {
  Actor& gib = shed(level, actor, actor.has(ActorFlag::NoBlood) ? Thing::Junk : Thing::Meat, 24_fx);
  set_state(level, gib, after(gib.state, level.random.next() % 19));
  fling(level, gib, 15, 15);
}

void shed_sparks(Level& level, Actor& actor) {
  const Point offset = random_drift(level, 3);
  Actor& sparks = spawn(level, Thing::Sparks, actor.position + Point{offset.x * 10, offset.y * 10}, actor.z);
  set_state(level, sparks, State::GrenadeDie2);
  sparks.climb = 1_fx;
}

void shed_chunk(Level& level, Actor& actor) {
  Actor& chunk = shed(level, actor, Thing::SpectreChunk, 10_fx);
  chunk.velocity.x = random_between(level, 7, 15);
  chunk.velocity.y = random_between(level, 15, 7);
  chunk.climb = up_to(level, 15);
}

void shed_head(Level& level, Actor& actor) {
  Actor& head = shed(level, actor, Thing::SpectreHead, 10_fx);
  head.velocity.x = random_between(level, 15, 7);
  head.velocity.y = random_between(level, 7, 15);
  head.climb = up_to(level, 7);
}
void shed_arm(Level& level, Actor& actor) { throw_part(level, actor, Thing::InquisitorArm, -90_deg, 10); }
void shed_base(Level& level, Actor& actor) { throw_part(level, actor, Thing::ProgrammerBase, 180_deg, 9); }

void spawn_zombie(Level& level, Actor& actor) { shed(level, actor, Thing::Zombie, {}); }

// A beacon's health counts the rebels still to come.
void summon_rebel(Level& level, Actor& actor) {
  Actor& rebel = spawn_on_floor(level, Thing::Rebel1, actor.position);
  if (!try_move(level, rebel, rebel.position)) {
    remove(level, rebel);
    return;
  }
  actor.flags.clear(ActorFlag::Pickup);
  rebel.grudge = 100;
  rebel.game_flags.set(Trait::WontTalk);

  const Actor* foe = level.find(world_of(level).body().target);
  if (foe != nullptr && foe->type != Thing::Rebel1) rebel.target = foe->id;
  set_state(level, rebel, level.info(rebel).see_state);
  rebel.angle = actor.angle;
  spawn_fog(level, rebel.position + polar(20_fx, actor.angle), rebel.z);
  if (actor.health-- <= 0) remove(level, actor);
}

}  // namespace mesquite::games::sector::strife
