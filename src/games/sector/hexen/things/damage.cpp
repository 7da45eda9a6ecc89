#include "games/sector/hexen/things/damage.hpp"

#include <algorithm>
#include <optional>

#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/monsters/maulotaur.hpp"
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/things/deaths.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/teleporting.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/noise.hpp"
#include "games/sector/senses/provocation.hpp"

namespace mesquite::games::sector::hexen {
namespace {

bool is_protected(const Player& player) { return player.god_mode || player.powers[Power::Invulnerability] != 0; }

void poison(Level& level, Player& player, const Actor* poisoner, int amount) {
  if (is_protected(player)) return;
  int& poison = hero_of(level, player).poison;
  poison = std::min(poison + amount, 100);
  menagerie_of(level).poisoners[level.id_of(player)] = poisoner != nullptr ? poisoner->id : ActorId{};
}

// On the easiest skill, and in a deathmatch, a player drinks rather than die.
void drink_to_survive(Level& level, Player& player, int damage) {
  const bool is_easiest = level.mode.skill == Skill::Baby;
  if (damage < player.health || is_pig(level, player) || (!is_easiest && !level.mode.is_deathmatch())) return;
  raven::Gear& gear = raven::gear_of(level, player);
  const int needed = damage - player.health + 1;
  const int in_flasks = is_easiest ? 25 * raven::count_of(gear, static_cast<int>(Artifact::QuartzFlask)) : 0;
  const int in_urns = 100 * raven::count_of(gear, static_cast<int>(Artifact::MysticUrn));
  if (in_flasks + in_urns >= needed) {
    const bool takes_urns = in_flasks < needed && in_urns >= needed;
    const int artifact = static_cast<int>(takes_urns ? Artifact::MysticUrn : Artifact::QuartzFlask);
    const int each = takes_urns ? 100 : 25;
    // When it needs both kinds, it drinks whatever takes the flasks' place as they run out. Demos depend on that.
    const std::size_t slot =
        std::ranges::find(gear.inventory, artifact, &raven::Slot::artifact) - gear.inventory.begin();
    for (int gained = 0; gained < needed; gained += each) {
      player.health += each;
      if (slot < gear.inventory.size()) raven::remove_artifact(gear, gear.inventory[slot].artifact);
    }
  }
  level.body_of(player).health = player.health;
}

void lose_health(Level& level, Player& player, const Actor* culprit, int damage) {
  drink_to_survive(level, player, damage);
  player.health = std::max(player.health - damage, 0);
  player.attacker = culprit != nullptr ? culprit->id : ActorId{};
}

// It goes round armour, and does not push.
void hurt_with_poison(Level& level, Player& player, Actor* poisoner, int damage, bool may_flinch) {
  Actor& body = level.body_of(player);
  if (body.health <= 0 || body.has(Trait::Invulnerable) || is_protected(player)) return;
  if (level.mode.skill == Skill::Baby) damage >>= 1;
  lose_health(level, player, poisoner, damage);
  body.health -= damage;
  if (body.health > 0) {
    if (may_flinch && level.time % 64 == 0) set_state(level, body, level.info(body).pain_state);
    return;
  }
  if (poisoner != nullptr && !is_pig(level, player)) {
    if (poisoner->has(Trait::Burns) && damage > 25) body.game_flags.set(Trait::Burns);
    if (poisoner->has(Trait::Freezes)) body.game_flags.set(Trait::Freezes);
  }
  kill(level, body, poisoner);
}

void choke(Level& level, Actor& body, Actor* poisoner) {
  Player& player = level.players[body.player];
  if (hero_of(level, player).poison >= 4) return;
  hurt_with_poison(level, player, poisoner, 14 + level.random.roll(16), false);
  poison(level, player, poisoner, 50);
  level.play_from(body, Sound::PlayerPoisonCough);
}

bool shrugs_off(const Level& level, const Actor& victim, const Actor* inflictor, int amount) {
  if (victim.has(Trait::Invulnerable) && amount < certain_death) {
    if (victim.player || inflictor == nullptr ||
        !is_any(*inflictor, Thing::Spirit, Thing::PoisonCloud, Thing::FireBomb))
      return true;
  }
  return victim.player && amount < 1000 && is_protected(level.players[victim.player]);
}

// The damage that this kind of inflictor does. None if it does something else instead.
std::optional<int> work_magic(Level& level, Actor& victim, Blame blame, int amount) {
  Actor& inflictor = *blame.inflictor;
  if (is_banishing_ring(inflictor)) {
    if (victim.has(ActorFlag::CountsAsKill) && !is_stalker(victim) && !victim.has(Trait::Boss)) banish(level, victim);
    return std::nullopt;
  }
  switch (static_cast<Thing>(inflictor.type.index)) {
    case Thing::PorkShot: turn_into_pig(level, victim); return std::nullopt;
    case Thing::Maulotaur:
      if (!inflictor.has(ActorFlag::Charging)) return amount;
      slam(level, inflictor, victim);
      return std::nullopt;
    case Thing::BishopShot:
    case Thing::WendigoShard: return amount >> 1;
    case Thing::FrostShard: return amount << (inflictor.memory[1] & 3);  // By the generations still in it.
    case Thing::SerpentStaffShot:
    case Thing::PoisonDart:
      if (!victim.player) return amount;
      poison(level, level.players[victim.player], blame.culprit, 20);
      return amount >> 1;
    case Thing::PoisonCloud:
      if (victim.player) choke(level, victim, blame.culprit);
      return victim.has(ActorFlag::CountsAsKill) ? std::optional(amount) : std::nullopt;
    case Thing::QuietusShot: return victim.player ? amount - (amount >> 2) : amount;
    default: return amount;
  }
}

void knock_back(Level& level, Actor& victim, const Actor& inflictor, int amount) {
  Angle direction = bearing(inflictor.position, victim.position);
  Fixed speed = 150_fx / 8 * amount / mass_of(level.info(victim));
  // Killed by a light blow from well below, it may topple forwards.
  if (amount < 40 && amount > victim.health && victim.z - inflictor.z > 64_fx && (level.random.next() & 1) != 0) {
    direction += 180_deg;
    speed = speed * 4;
  }
  thrust(victim, direction, speed);
}

// What gets through. Each piece wears by its worth when new.
int absorb(Hero& hero, int amount) {
  const Fixed percentage = std::min(total_armour(hero), 100_fx);
  const Fixed damage = Fixed::from_int(amount);
  for (std::size_t piece = 0; piece < hero.armour.size(); ++piece) {
    Fixed& left = hero.armour[piece];
    if (!left) continue;
    left -= damage * class_info(hero.form).armour_values[piece] / 300_fx;
    if (left < 2_fx) left = {};
  }
  return amount - std::min(damage * percentage / 100_fx, percentage * 2).to_int();
}

void die_of(Level& level, Actor& victim, Blame blame, int amount) {
  const Player* player = level.player_of(victim);
  if (const Actor* inflictor = blame.inflictor; inflictor != nullptr && inflictor->has(Trait::Burns)) {
    const bool catches = player == nullptr || is_pig(level, *player) || (victim.health > -50 && amount > 25);
    if (catches) victim.game_flags.set(Trait::Burns);
  } else if (inflictor != nullptr && inflictor->has(Trait::Freezes)) {
    victim.game_flags.set(Trait::Freezes);
  }
  Actor* killer = blame.culprit;
  if (killer != nullptr && killer->type == Thing::Maulotaur) {
    Actor* master = level.find(killer->tracer);
    if (master != nullptr && master->player && level.players[master->player].body == master->id) killer = master;
  }
  // Whatever dies to one who holds a fourth weapon bursts.
  if (killer != nullptr && killer->player && level.players[killer->player].ready_weapon == Weapon::Fourth)
    victim.health = -5000;
  kill(level, victim, killer);
}

void flinch(Level& level, Actor& victim, const Actor& inflictor) {
  if (!chance(level, level.info(victim).pain_chance) || victim.has(ActorFlag::Charging)) return;
  const bool only_twitches = is_between(inflictor, Thing::FloorLightning, Thing::LightningZap) && !chance(level, 96);
  if (!only_twitches) {
    victim.flags.set(ActorFlag::JustHit);
    set_state(level, victim, level.info(victim).pain_state);
  }
  if (only_twitches || inflictor.type == Thing::PoisonCloud) whimper(level, victim, 128);
}

void turn_on(Level& level, Actor& victim, const Actor& culprit) {
  if (victim.grudge != 0 || culprit.has(Trait::Boss) || is_any(victim, Thing::Bishop, Thing::Maulotaur)) return;
  if (is_centaur(victim) && is_centaur(culprit) && victim.type != culprit.type) return;
  bear_grudge(level, victim, culprit);
}

void take_fall(Level& level, Actor& body) {
  const Fixed speed = abs(body.climb);
  const Fixed height = speed * (16_fx / 23);
  int damage = (height * height / 10).to_int() - 24;
  // Unless it fell screaming, it is left a point.
  if (speed < 39_fx && damage > body.health && body.health != 1) damage = body.health - 1;
  if (speed < 63_fx) level.play_from(body, Sound::PlayerLand);
  hurt(level, body, {}, speed < 63_fx ? damage : certain_death);
}

}  // namespace

void hurt(Level& level, Actor& victim, Blame blame, int amount) {
  if (!victim.has(ActorFlag::Shootable)) return;
  rouse(level, victim);
  const Actor& inflictor = or_nobody(blame.inflictor);
  if (victim.health <= 0) {
    if (!victim.has(frozen) || inflictor.has(Trait::Freezes)) return;
    victim.tics = 1;
    victim.velocity = {};
    return;
  }
  if (shrugs_off(level, victim, blame.inflictor, amount)) return;
  if (victim.has(ActorFlag::Charging)) victim.halt();
  if (victim.has(Trait::Dormant)) return;
  Player* player = level.player_of(victim);
  if (player != nullptr && level.mode.skill == Skill::Baby) amount >>= 1;
  if (blame.inflictor != nullptr) {
    const std::optional<int> changed = work_magic(level, victim, blame, amount);
    if (!changed) return;
    amount = *changed;
    if (!or_nobody(blame.culprit).player && !inflictor.has(Trait::NoThrust))
      knock_back(level, victim, inflictor, amount);
  }
  if (player != nullptr) {
    amount = absorb(hero_of(level, *player), amount);
    lose_health(level, *player, blame.culprit, amount);
    player->damage_flash = std::min(player->damage_flash + amount, 100);
  }
  victim.health = wrapping_subtract(victim.health, amount);
  if (victim.health <= 0) {
    die_of(level, victim, blame, amount);
    return;
  }
  flinch(level, victim, inflictor);
  victim.reaction_time = 0;
  if (blame.culprit != nullptr) turn_on(level, victim, *blame.culprit);
}

void HexenRules::damage(Level& level, Actor& victim, Blame blame, int amount) const {
  hurt(level, victim, blame, amount);
}

void suffer_poison(Level& level, Player& player) {
  int& poison = hero_of(level, player).poison;
  if (poison == 0 || level.time % 16 != 0) return;
  poison = std::max(poison - 5, 0);
  hurt_with_poison(level, player, level.find(menagerie_of(level).poisoners[level.id_of(player)]), 1, true);
}

void feel_landing(Level& level, Player& player, Actor& body, bool in_liquid) {
  if (body.climb >= -hard_fall || body.has(Trait::Flying)) return;
  player.eye_climb = body.climb >> 3;
  player.centring = true;
  if (body.climb < -harmful_fall) {
    take_fall(level, level.body_of(player));
    make_noise(level, body);
  } else if (!is_pig(level, player)) {
    const bool grunts = body.climb < -12_fx;
    if (grunts || !in_liquid) level.play_from(body, Sound::PlayerLand);
    if (grunts) level.play_from(body, class_info(level, player).grunt);
  }
}

void whimper(Level& level, const Actor& victim, int odds) {
  if (victim.has(ActorFlag::CountsAsKill) && chance(level, odds) && (is_centaur(victim) || victim.type == Thing::Ettin))
    level.play({.sound = Sound::PuppyBeat, .actor = victim.id, .unless_playing = true});
}

}  // namespace mesquite::games::sector::hexen
