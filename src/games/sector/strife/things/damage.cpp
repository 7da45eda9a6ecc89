#include "games/sector/strife/things/damage.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/movers/planes.hpp"
#include "games/sector/senses/provocation.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/weapon_handling.hpp"
#include "games/sector/strife/story/plot.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/thinking.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int disintegrated = -6666;
constexpr int badly_wounded = 6;
constexpr int ending_floor = 11;
constexpr int entity_map = 29;

bool is_one_of(const Actor* actor, std::initializer_list<ThingTypeId> types) {
  return actor != nullptr && std::ranges::count(types, actor->type) != 0;
}

bool is_fire(const Actor* inflictor) {
  return is_one_of(inflictor, {Thing::Flame, Thing::CrusaderFlame, Thing::PhosphorusFire}) ||
         (inflictor != nullptr && is_burning(*inflictor));
}

bool is_spared_by_lightning(const World& world, const Actor& victim, const Actor& lightning, const Actor* culprit) {
  if (lightning.health == cast_by_player && victim.type == Thing::Player) return true;
  if (lightning.health == cast_by_spectre && victim.has(Trait::Spectral)) return true;
  // Those who hold the later pieces are beyond the first alone.
  return is_one_of(&victim, {Thing::TraitorMacil, Thing::Oracle, Thing::OracleSpectre}) && culprit != nullptr &&
         culprit->player && world.hero.sigil_grade < 1;
}

int fire_damage(const Actor& victim, const Actor& fire, int amount) {
  if (is_one_of(&victim, {Thing::Programmer, Thing::Bishop, Thing::Macil, Thing::Oracle, Thing::Loremaster}))
    return amount / 2;
  if (fire.type != Thing::PhosphorusFire) return amount;
  return amount / (victim.has(ActorFlag::NoBlood) ? 4 : 2);
}

void reel_in(const Level& level, Actor& victim, const Actor& angler) {
  const int mass = mass_of(level.info(victim));
  victim.velocity += polar(12750_fx / mass, bearing(victim.position, angler.position));
  victim.reaction_time = wrapping_add(victim.reaction_time, 10);
  victim.climb = (angler.z - victim.z) / std::max(rough_length(victim.position - angler.position).raw / mass, 1);
}

// What this kind of attack comes to against this kind of victim. None if it has no effect at all.
std::optional<int> weigh_attack(World& world, Actor& victim, Blame blame, int amount) {
  const Actor* inflictor = blame.inflictor;
  if (victim.type == Thing::ForceFieldGuard)
    return is_one_of(inflictor, {Thing::DegninOre}) ? std::optional(victim.health) : std::nullopt;
  if (inflictor == nullptr) return amount;
  if (inflictor->has(Trait::Spectral))
    return is_spared_by_lightning(world, victim, *inflictor, blame.culprit) ? std::nullopt : std::optional(amount);
  if (is_fire(inflictor)) return fire_damage(victim, *inflictor, amount);
  if (inflictor->type == Thing::PoisonBolt)
    return victim.has(ActorFlag::NoBlood) ? std::nullopt : std::optional(victim.health + 10);
  if (inflictor->type == Thing::Hook) {
    reel_in(world, victim, or_nobody(blame.culprit));
  } else if (victim.has(Trait::Spectral)) {
    set_state(world, victim, world.info(victim).missile_state);
    return std::nullopt;
  }
  return amount;
}

void push_away(World& world, Actor& victim, Blame blame, int amount) {
  if (blame.inflictor == nullptr || victim.has(ActorFlag::NoClip)) return;
  // The flamethrower would push its victims out of reach.
  if (blame.culprit != nullptr && blame.culprit->player && world.player().ready_weapon == Weapon::Flamethrower) return;
  const Fixed thrust = 1_fx / 8 * amount * 100 / mass_of(world.info(victim));
  const bool may_topple = amount < 40 && amount > victim.health && victim.z - blame.inflictor->z > 64_fx;
  const bool topples = may_topple && (world.random.next() & 1) != 0;
  const Angle away = bearing(blame.inflictor->position, victim.position);
  victim.velocity += topples ? polar(thrust * 4, away + 180_deg) : polar(thrust, away);
}

// What gets through. A spare suit goes on as the last one gives out, and bears the cost of that blow.
int absorb(World& world, int amount) {
  Player& player = world.player();
  if (player.armour_class == 0) return amount;
  int saved = amount / (player.armour_class == 1 ? 3 : 2);
  if (player.armour <= saved) {
    saved = player.armour;
    player.armour_class = 0;
    use_item(world, Thing::MetalArmour);
    use_item(world, Thing::LeatherArmour);
  }
  player.armour -= saved;
  return amount - saved;
}

// Returns how much was done, or nothing to a god.
std::optional<int> hurt_player(World& world, Actor& body, Blame blame, int amount) {
  Player& player = world.player();
  if (world.sectors[body.sector].special == ending_floor) amount = std::min(amount, body.health - 1);
  if (player.god_mode && amount < 1000) return std::nullopt;
  if (player.powers[Power::Suit] != 0 && is_fire(blame.inflictor)) amount = 0;
  amount = absorb(world, amount);
  player.attacker = blame.culprit != nullptr ? blame.culprit->id : ActorId{};
  if (blame.culprit != &body) body.target = player.attacker;
  player.damage_flash = std::min(wrapping_add(player.damage_flash, amount), 100);
  player.health = wrapping_subtract(player.health, amount);
  body.health = wrapping_subtract(body.health, amount);
  // Supplies are used unasked, and can undo even a fatal blow.
  for (const Thing supply : {Thing::MedicalKit, Thing::MedPatch}) {
    while (player.health < 50 && use_item(world, supply)) {
    }
  }
  player.health = std::max(player.health, 0);
  return amount;
}

void set_alight(World& world, Actor& victim) {
  victim.flags.clear({ActorFlag::Shootable, ActorFlag::Floats, ActorFlag::Fuzzy});
  victim.game_flags.clear(Trait::Faint);
  if (Player* player = world.player_of(victim)) {
    player->powers[Power::Shadow] = 0;
    player->ready_weapon = Weapon::Fist;
    set_state(world, *player, player->weapon, State::BurningHands1);
    player->flash.state = null_state;
  }
  set_state(world, victim, State::Burning1);
  world.play_from(victim, Sound::Burnme);
}

void succumb(World& world, Actor& victim, Blame blame) {
  const bool is_flesh = !victim.has(ActorFlag::NoBlood);
  if (is_flesh && is_fire(blame.inflictor)) {
    set_alight(world, victim);
    return;
  }
  if (is_one_of(blame.inflictor, {Thing::Grenade})) {
    victim.health = -world.info(victim).health;
  } else if (is_flesh &&
             is_one_of(blame.inflictor, {Thing::MaulerPuff, Thing::Laser, Thing::Torpedo, Thing::TorpedoWave})) {
    world.play_from(victim, Sound::Dsrptr);
    victim.health = disintegrated;
  }
  kill(world, victim);
}

// Only the other side's blows are returned.
void retaliate(Level& level, Actor& victim, const Actor* culprit) {
  if (culprit == nullptr || culprit->has(Trait::Ally) == victim.has(Trait::Ally)) return;
  if (victim.type == Thing::Programmer || culprit->type == Thing::Entity) return;
  if (victim.grudge != 0 && victim.type != Thing::Entity) return;
  bear_grudge(level, victim, *culprit);
}

void reel(Level& level, Actor& victim, const Actor* culprit, int amount) {
  const ThingInfo& info = level.info(victim);
  if (victim.health <= badly_wounded && info.crash_state != null_state) {
    set_state(level, victim, info.crash_state);
    return;
  }
  if (amount != 0 && level.random.next() < info.pain_chance) {
    victim.flags.set(ActorFlag::JustHit);
    set_state(level, victim, info.pain_state);
  }
  victim.reaction_time = 0;
  retaliate(level, victim, culprit);
}

StateId death_of(const ThingInfo& info, int health) {
  if (health == disintegrated) return State::Disintegrating1;
  return health <= -info.health && info.gib_state != null_state ? info.gib_state : info.death_state;
}

}  // namespace

void kill(World& world, Actor& victim) {
  rouse(world, victim);
  victim.flags.clear({ActorFlag::Shootable, ActorFlag::Floats});
  victim.flags.set({ActorFlag::Corpse, ActorFlag::DropsOffLedges});
  victim.game_flags.clear(Trait::Bounces);
  victim.height = 1_fx;

  if (victim.has(ActorFlag::CountsAsKill)) ++world.player().score.kills;
  if (Player* player = world.player_of(victim)) {
    player->health = 0;
    if (world.place.map == entity_map) {
      world.slides_due = true;
      return;
    }
    player->life = Player::Life::Dead;
    world.body().climb += 5_fx;
    put_away_weapon(world, *player);
  }
  if (victim.state != State::Burning24) set_state(world, victim, death_of(world.info(victim), victim.health));
  leave_legacy(world, victim);
}

void StrifeRules::damage(Level& level, Actor& victim, Blame blame, int amount) const {
  if (!victim.has(ActorFlag::Shootable) || victim.health <= 0) return;
  World& world = world_of(level);
  rouse(world, victim);
  std::optional<int> done = weigh_attack(world, victim, blame, amount);
  if (!done) return;
  // The plot needs these, so they only flinch.
  if (is_among(victim.type, Thing::WeaponSmith, Thing::Medic) || victim.type == Thing::Macil) {
    if (blame.culprit != nullptr) victim.target = blame.culprit->id;
    set_state(world, victim, world.info(victim).pain_state);
    return;
  }
  if (victim.player && world.mode.skill == Skill::Baby) *done >>= 1;
  push_away(world, victim, blame, *done);
  if (victim.player) {
    done = hurt_player(world, victim, blame, *done);
    if (!done) return;
  } else {
    victim.health -= *done;
  }
  victim.health <= 0 ? succumb(world, victim, blame) : reel(world, victim, blame.culprit, *done);
}

void StrifeRules::squeeze(Level& level, Actor& actor) const {
  if (actor.health <= 0 && actor.player) {
    level.scratch.squeeze.blocked = true;
  } else if (actor.health <= 0) {
    shed_gib(level, actor);
    actor.flags.clear(ActorFlag::Solid);
    actor.height = actor.radius = {};
  } else if (actor.has(ActorFlag::Dropped)) {
    remove(level, actor);
  } else if (actor.has(ActorFlag::Shootable) && resist_squeeze(level, actor)) {
    level.play_from(actor, Sound::Pcrush);
    spurt_blood(level, actor);
  }
}

}  // namespace mesquite::games::sector::strife
