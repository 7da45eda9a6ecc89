// What each artifact does when it is used, and what then becomes of flechettes and banishing rings.
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/teleporting.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/noise.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed spell_radius = 255_fx;

bool is_within_spell(const Actor& caster, const Actor& other) {
  return rough_length(caster.position - other.position) <= spell_radius;
}

// The gift is that of the caster's class.
bool bless(Level& level, Class caster, Player& player) {
  if (caster == Class::Pig) return false;
  if (caster == Class::Fighter) return strengthen_armour(hero_of(level, player), 0);
  const int amount = 49 + level.random.roll(50);
  if (caster == Class::Cleric) return give_health(level, player, amount);
  return give_mana(level, player, Mana::Blue, amount) || give_mana(level, player, Mana::Green, amount);
}

bool chant(Level& level, const Player& caster) {
  bool worked = false;
  first_actor(level, [&](const Actor& body) {
    if (body.player && body.health > 0 && is_within_spell(level.body_of(caster), body) &&
        bless(level, hero_of(level, caster).form, level.players[body.player])) {
      worked = true;
      level.play_from(body, Sound::MysticIncant);
    }
    return false;
  });
  return worked;
}

bool can_be_repelled(const Actor& actor) {
  if (actor.game_flags.has_any({Trait::Boss, Trait::Dormant}) || is_darting(actor) || is_stalker(actor)) return false;
  if (is_any(actor, Thing::WaterDrop, Thing::WaterSplash) ||
      (actor.type == Thing::BuriedReiver && actor.has(Trait::Hidden)))
    return false;
  if (is_any(actor, Thing::PoisonCloud, Thing::Spirit) || actor.has(frozen)) return true;
  if (actor.has(ActorFlag::CountsAsKill)) return actor.health > 0;
  return actor.player || (actor.has(ActorFlag::Missile) && !is_cube(actor));
}

void repel(Level& level, const Actor& caster, Actor& victim) {
  rouse(level, victim);
  const bool is_missile = victim.has(ActorFlag::Missile);
  if ((is_missile && victim.type == Thing::ScourgeShot) || (victim.type == Thing::Spirit && victim.tracer == caster.id))
    victim.tracer = std::exchange(victim.target, caster.id);
  victim.velocity = polar(20_fx, bearing(caster.position, victim.position));
  victim.climb = is_missile ? 8_fx : Fixed::from_int(1000 / mass_of(level.info(victim)));
  if (!victim.player) victim.game_flags.set({Trait::SlidesAlongWalls, Trait::Blasted});

  const Point struck = victim.position + polar(victim.radius + 1_fx, bearing(victim.position, caster.position));
  Actor& flash = spawn(level, Thing::RepulsionFlash, struck, middle_of(victim));
  flash.velocity = victim.velocity;
  if (is_missile) flash.climb = victim.climb;
}

void repel_all(Level& level, const Actor& caster) {
  level.play_from(caster, Sound::BlastRadius);
  make_noise(level, caster);
  first_actor(level, [&](Actor& other) {
    if (&other != &caster && is_within_spell(caster, other) && can_be_repelled(other)) repel(level, caster, other);
    return false;
  });
}

void throw_grenade(Level& level, const Player& player) {
  const Actor& body = level.body_of(player);
  const Fixed lift = Fixed::from_int(player.pitch) >> 4;
  Actor& grenade = raven::spawn_shot(level, body, Thing::Grenade, 35_fx);
  set_course(level, grenade, body.angle + byte_angle((level.random.next() & 7) - 4));
  grenade.velocity += halved(body.velocity);
  grenade.climb = 4_fx + lift;
  grenade.z += lift;
  grenade.target = body.id;
  shorten_state(level, grenade);
  leave_muzzle(level, grenade);
}

void use_flechette(Level& level, const Player& player) {
  const Class form = hero_of(level, player).form;
  if (form != Class::Cleric && form != Class::Mage) {
    throw_grenade(level, player);
    return;
  }
  const Actor& body = level.body_of(player);
  const Point ahead = body.position + Point{cosine(body.angle) * 16, sine(body.angle) * 24};
  spawn(level, form == Class::Cleric ? Thing::PoisonBag : Thing::FireBomb, ahead, body.z - body.foot_clip + 8_fx)
      .target = body.id;
}

bool use_bracers(Hero& hero) {
  bool worked = false;
  for (int piece = 0; piece < std::ssize(hero.armour); ++piece) worked |= strengthen_armour(hero, piece);
  return worked;
}

bool use_wings(Level& level, Player& player) {
  if (!give_power(level, player, Power::Flight)) return false;
  // It cuts short the scream of a long fall.
  if (level.body_of(player).climb <= -35_fx) level.events.emplace_back(SilenceEvent{.actor = player.body});
  return true;
}

// False if it would be wasted.
bool takes_effect(Level& level, Player& player, Artifact artifact) {
  Actor& body = level.body_of(player);
  switch (artifact) {
    case Artifact::IconOfTheDefender: return give_power(level, player, Power::Invulnerability);
    case Artifact::Torch: return give_power(level, player, Power::Torch);
    case Artifact::BootsOfSpeed: return give_power(level, player, Power::Speed);
    case Artifact::WingsOfWrath: return use_wings(level, player);
    case Artifact::QuartzFlask: return give_health(level, player, 25);
    case Artifact::MysticUrn: return give_health(level, player, 100);
    case Artifact::MysticAmbitIncant: return chant(level, player);
    case Artifact::KraterOfMight: return give_both_manas(level, player, max_mana);
    case Artifact::DragonskinBracers: return use_bracers(hero_of(level, player));
    case Artifact::DiscOfRepulsion: repel_all(level, body); return true;
    case Artifact::Flechette: use_flechette(level, player); return true;
    case Artifact::BanishmentDevice:
      // Even if it was reflected at once.
      if (Actor* ring = fire_aimed(level, body, Thing::BanishingRing1)) ring->target = body.id;
      return true;
    case Artifact::Porkalator:
      for (const Angle aside : {0_deg, -(45_deg / 6), 45_deg / 6, -(45_deg / 3), 45_deg / 3})
        fire_aimed(level, body, Thing::PorkShot, aside);
      return true;
    case Artifact::DarkServant:
      if (Actor* doll = fire_aimed(level, body, Thing::SummoningDoll)) {
        doll->tracer = body.id;
        doll->climb = 5_fx;
      }
      return true;
    case Artifact::ChaosDevice:
      escape(level, body);
      if (is_pig(level, player)) restore_from_pig(level, player);
      return true;
    default:
      if (use_puzzle_item(level, player, static_cast<int>(artifact) - static_cast<int>(Artifact::FirstPuzzleItem)))
        return true;
      level.say(player, "YOU CANNOT USE THIS HERE", true);
      return false;
  }
}

void shed_ring(Level& level, const Actor& first, Thing type) {
  Actor& ring = spawn_at(level, type, first);
  ring.memory[0] = 1;
  ring.angle = first.angle;
  ring.target = first.target;
  ring.velocity = halved(first.velocity);
  ring.climb = first.climb >> 1;
}

}  // namespace

void use_artifact(Level& level, Player& player, Artifact artifact) {
  raven::Gear& gear = raven::gear_of(level, player);
  if (raven::count_of(gear, static_cast<int>(artifact)) == 0) return;
  const bool is_puzzle_item = artifact >= Artifact::FirstPuzzleItem;
  if (takes_effect(level, player, artifact)) {
    raven::remove_artifact(gear, static_cast<int>(artifact));
    level.play_for(player, is_puzzle_item ? Sound::PuzzleSuccess : Sound::UseArtifact);
    ++gear.artifacts_used;
  } else if (!is_puzzle_item) {
    ++gear.artifacts_passed;
  }
}

void shed_second_ring(Level& level, Actor& ring) { shed_ring(level, ring, Thing::BanishingRing2); }
void shed_third_ring(Level& level, Actor& ring) { shed_ring(level, ring, Thing::BanishingRing3); }
void shed_fourth_ring(Level& level, Actor& ring) { shed_ring(level, ring, Thing::BanishingRing4); }
void shed_fifth_ring(Level& level, Actor& ring) { shed_ring(level, ring, Thing::BanishingRing5); }

void ring_age(Level& level, Actor& ring) {
  if (has_run_out(ring.memory[0])) set_state(level, ring, level.info(ring).death_state);
}

void release_poison(Level& level, Actor& source) {
  Actor& cloud = spawn_at(level, Thing::PoisonCloud, source, 28_fx);
  cloud.velocity.x = {1};  // Only what moves can strike.
  cloud.memory[0] = 23 + level.random.roll(8);
  cloud.target = source.target;
  widen(level, cloud, 20_fx);
  cloud.height = 30_fx;
  cloud.flags.clear(ActorFlag::NoClip);
}

void cloud_poison(Level& level, Actor& cloud) {
  explode(level, cloud);
  undulate(cloud, cloud.memory[1], 1, 4);
}

void cloud_age(Level& level, Actor& cloud) {
  if (count_down(cloud.memory[0])) set_state(level, cloud, State::PoisonCloudX1);
}

// Its health is its fuse.
void grenade_tick(Level& level, Actor& grenade) {
  const bool is_slow = std::max(abs(grenade.velocity.x), abs(grenade.velocity.y)) < 3_fx / 2 && grenade.climb < 2_fx;
  if (is_slow && grenade.state == State::Grenade6) {
    set_state(level, grenade, State::Grenade7);
    grenade.z = grenade.floor;
    grenade.climb = {};
    grenade.game_flags.clear(Trait::Bounces);
    grenade.flags.clear(ActorFlag::Missile);
  }
  if (count_down(grenade.health)) set_state(level, grenade, level.info(grenade).death_state);
}

}  // namespace mesquite::games::sector::hexen
