// What happens when one thing moves into another. After any damage the test may have been taken over by a monster that
// it woke, and the original went on with that monster in the mover's place: hence each `prober`.
#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

int impact_damage(Level& level, const Actor& actor) { return wrapping_multiply(level.random.roll(8), actor.damage); }

void hurt_with(Level& level, Actor& missile, Actor& victim, int damage) {
  hurt(level, victim, {&missile, level.find(missile.target)}, damage);
}

bool sheds_blood(const Actor& actor) {
  return !actor.has(ActorFlag::NoBlood) && !actor.game_flags.has_any({Trait::Reflects, Trait::Invulnerable});
}

void haunt(Level& level, Actor& spirit, Actor& victim) {
  if (!victim.has(ActorFlag::Shootable) || victim.id == spirit.target || (victim.player && is_cooperative(level)))
    return;
  if (victim.has(Trait::Reflects) && is_mighty(victim)) {
    spirit.tracer = std::exchange(spirit.target, victim.id);
    return;
  }
  if (is_creature(victim)) spirit.tracer = victim.id;
  if (chance(level, 96)) {
    if (is_mighty(victim)) spirit.health -= 6;
    hurt_with(level, spirit, victim, is_mighty(victim) ? 3 : 12);
    if (chance(level, 128)) {
      spawn_at(level, Thing::SpiritPuff, prober(level));
      level.play_from(prober(level), Sound::SpiritAttack);
      whimper(level, victim, 128);
    }
  }
  if (victim.health <= 0) prober(level).tracer = {};
}

bool charge_passes(Level& level, Actor& charger, Actor& other) {
  if (charger.type == Thing::Spirit) {
    haunt(level, charger, other);
    return true;
  }
  if (charger.type == Thing::Maulotaur && !other.has(ActorFlag::CountsAsKill)) return false;
  hurt(level, other, {&charger, &charger}, impact_damage(level, charger));
  rouse(level, prober(level));
  raven::end_charge(level, prober(level));
  return false;
}

void bowl_over(Level& level, Actor& blasted, Actor& other) {
  rouse(level, other);
  other.velocity += blasted.velocity;
  // Only to the north or east does it hurt.
  if (other.velocity.x + other.velocity.y <= 3_fx) return;
  hurt(level, other, {&blasted, &blasted}, level.info(blasted).mass / 100 + 1);
  hurt(level, prober(level), {&other, &other}, (level.info(other).mass / 100 + 1) >> 2);
}

// The half of the arc on the ceiling keeps the prey for both.
void attract(Level& level, Actor& bolt, const Actor& victim) {
  Actor* keeper = bolt.type == Thing::FloorLightning ? level.find(bolt.partner) : &bolt;
  if (keeper != nullptr && !keeper->tracer) keeper->tracer = victim.id;
}

bool arc_passes(Level& level, Actor& bolt, Actor& victim) {
  if (!victim.has(ActorFlag::Shootable) || victim.id == bolt.target) return true;
  if (level.info(victim).mass != immovable) {
    rouse(level, victim);
    victim.velocity += shifted(bolt.velocity, 4);
  }
  if (!is_mighty(victim) || level.time % 2 == 0) {
    hurt_with(level, bolt, victim, is_centaur(victim) ? 9 : 3);
    level.play({.sound = Sound::MageLightningZap, .actor = bolt.id, .unless_playing = true});
    whimper(level, victim, 64);
  }
  if (--prober(level).health <= 0 || victim.health <= 0) return false;
  if (&prober(level) == &bolt) attract(level, bolt, victim);
  return true;
}

void feel_for_arc(Level& level, const Actor& zap, const Actor& victim) {
  Actor* bolt = level.find(zap.partner);
  if (bolt == nullptr || !victim.has(ActorFlag::Shootable) || victim.id == zap.target) return;
  attract(level, *bolt, victim);
  if (level.time % 4 == 0) --bolt->health;
}

void rip(Level& level, Actor& missile, Actor& victim) {
  if (sheds_blood(victim)) {
    const Point offset{any_spread(level, 12), any_spread(level, 12)};
    Actor& blood = spawn(level, Thing::Blood, missile.position + offset, missile.z + any_spread(level, 12));
    blood.velocity = halved(missile.velocity);
    blood.tics += level.random.next() & 3;
  }
  hurt_with(level, missile, victim, wrapping_multiply(1 + level.random.roll(4), missile.damage));
  raven::shove(level, prober(level), victim);
  level.scratch.probe.special_lines.clear();
}

bool missile_passes(Level& level, Actor& missile, Actor& other) {
  if (other.has(Trait::Unshootable) || !heights_overlap(missile, other)) return true;
  const bool is_shooter = other.id == missile.target;
  if (missile.has(Trait::Bounces)) return is_shooter || !other.has(ActorFlag::Solid);
  if (is_any(missile, Thing::FloorLightning, Thing::CeilingLightning)) return arc_passes(level, missile, other);
  if (is_shooter) return true;
  if (missile.type == Thing::LightningZap) feel_for_arc(level, missile, other);
  if (missile.type == Thing::ScourgeShot && !is_mighty(other) && !is_class_boss(other)) {
    hurt_with(level, missile, other, 10);
    return true;
  }
  if (missile.target && level.actors[missile.target].type == other.type && !other.player) return false;
  if (!other.has(ActorFlag::Shootable)) return !other.has(ActorFlag::Solid);
  if (missile.has(Trait::Rips)) {
    rip(level, missile, other);
    return true;
  }
  const int damage = impact_damage(level, missile);
  if (damage == 0) return false;
  if (sheds_blood(other) && !is_banishing_ring(missile) && chance(level, 192))
    splatter_blood(level, missile.position, missile.z, other);
  hurt_with(level, missile, other, damage);
  return false;
}

}  // namespace

bool HexenRules::passes_actor(Level& level, Actor& actor, Actor& other) const {
  if (actor.has(Trait::PassesOverActors)) {
    if (actor.type == Thing::Bishop && other.type == Thing::Bishop) return false;
    if ((actor.z >= other.top() || actor.top() < other.z) && !other.has(ActorFlag::Pickup)) return true;
  }
  if (actor.has(ActorFlag::Charging)) return charge_passes(level, actor, other);
  if (actor.has(Trait::Blasted) && other.has(ActorFlag::Shootable) && other.has(ActorFlag::CountsAsKill) &&
      !other.has(Trait::Boss)) {
    bowl_over(level, actor, other);
    return false;
  }
  if (actor.has(ActorFlag::Missile)) return missile_passes(level, actor, other);
  raven::shove(level, actor, other);
  const bool solid = other.has(ActorFlag::Solid);
  if (other.has(ActorFlag::Pickup) && actor.has(ActorFlag::PicksUp)) touch_pickup(level, actor, other);
  return !solid;
}

}  // namespace mesquite::games::sector::hexen
