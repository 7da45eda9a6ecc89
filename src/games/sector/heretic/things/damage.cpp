// Being hurt and dying, and what is left of a player afterwards.
#include <utility>

#include "games/sector/heretic/monsters/bosses.hpp"
#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/chickens.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/player_starts.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/provocation.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::heretic {
namespace {

void gore(Level& level, const Actor& maulotaur, Actor& victim) {
  raven::thrust(victim, bearing(maulotaur.position, victim.position), 16_fx + Fixed{level.random.next() << 10});
  level.rules->damage(level, victim, {}, raven::hit_dice(level, 6));
  if (victim.player) victim.reaction_time = 14 + (level.random.next() & 7);
}

void whirl(Level& level, Actor& victim) {
  victim.angle = scattered(level, victim.angle, 20);
  victim.velocity += spread_x_first(level, 10);
  if ((level.time & 16) != 0 && !victim.has(Trait::Boss))
    victim.climb = std::min(victim.climb + Fixed{std::min(level.random.next(), 160) << 10}, 12_fx);
  if (level.time % 8 == 0) level.rules->damage(level, victim, {}, 3);
}

// It kills outright, but for bosses and the invulnerable. A chaos device saves its bearer, at half their health.
std::optional<int> death_ball_damage(Level& level, Actor& victim, int amount) {
  constexpr int device = static_cast<int>(Artifact::ChaosDevice);
  Player* player = level.player_of(victim);
  if (victim.has(Trait::Boss) || victim.type == Thing::IronLich) return amount;
  if (player != nullptr && player->powers[Power::Invulnerability] != 0) return amount;
  if (player == nullptr || raven::count_of(gear_of(level, *player), device) == 0) return 10000;
  raven::raven_rules(level).use_artifact(level, *player, device);
  level.body_of(*player).health = player->health = (player->health + 1) / 2;
  return std::nullopt;
}

// What a blow from this comes to. Nothing if it has had its whole effect in another way.
std::optional<int> special_effect(Level& level, const Actor& inflictor, Actor& victim, int amount) {
  switch (static_cast<Thing>(inflictor.type.index)) {
    case Thing::OvumShot:
      victim.player ? morph_player(level, level.players[victim.player]) : morph_monster(level, victim);
      return std::nullopt;
    case Thing::Whirlwind: whirl(level, victim); return std::nullopt;
    case Thing::Maulotaur:
      if (!inflictor.has(ActorFlag::Charging)) return amount;
      gore(level, inflictor, victim);
      return std::nullopt;
    case Thing::DeathBall: return death_ball_damage(level, victim, amount);
    case Thing::PhoenixFlame:
      if (victim.player && level.random.next() < 128) victim.reaction_time = wrapping_add(victim.reaction_time, 4);
      return amount;
    case Thing::Rain1:
    case Thing::Rain2:
    case Thing::Rain3:
    case Thing::Rain4: return victim.has(Trait::Boss) ? level.random.roll(8) : amount;
    case Thing::StormShot:
    case Thing::PhoenixShot:
      if (victim.type != Thing::Dsparil || level.random.next() >= 96) return amount;
      dsparil_teleport(level, victim);
      return std::nullopt;
    case Thing::ClawShot:
    case Thing::Ripper:
      if (victim.type != Thing::IronLich) return amount;
      return level.random.next() % 2 != 0 ? std::optional(1) : std::nullopt;
    default: return amount;
  }
}

void knock_back(Level& level, Actor& victim, Blame blame, int amount) {
  const Player* attacker = blame.culprit != nullptr ? level.player_of(*blame.culprit) : nullptr;
  if (blame.inflictor->has(Trait::NoThrust) || (attacker != nullptr && attacker->ready_weapon == Weapon::Gauntlets))
    return;
  Angle angle = bearing(blame.inflictor->position, victim.position);
  Fixed speed = 150_fx / 8 * amount / mass_of(level.info(victim));
  // One who is finished off from far below sometimes topples forwards.
  if (amount < 40 && amount > victim.health && victim.z - blame.inflictor->z > 64_fx && level.random.next() % 2 != 0) {
    angle += 180_deg;
    speed = speed * 4;
  }
  if (attacker != nullptr && blame.culprit == blame.inflictor && has_tome(*attacker) &&
      attacker->ready_weapon == Weapon::Staff) {
    speed = 10_fx;
    if (!victim.has(ActorFlag::NoGravity)) victim.climb += 5_fx;
  }
  raven::thrust(victim, angle, speed);
}

// On the easiest skill and in a deathmatch, a player drinks rather than die.
void drink_to_survive(Level& level, Player& player, int needed) {
  raven::Gear& gear = gear_of(level, player);
  constexpr int flask = static_cast<int>(Artifact::QuartzFlask);
  constexpr int urn = static_cast<int>(Artifact::MysticUrn);
  const int in_flasks = level.mode.skill == Skill::Baby ? 25 * raven::count_of(gear, flask) : 0;
  const int in_urns = 100 * raven::count_of(gear, urn);
  if (in_flasks + in_urns < needed) return;
  const bool by_urns = in_flasks < needed && in_urns >= needed;
  const int each = by_urns ? 100 : 25;
  // When it would take both kinds, the original goes on drinking whatever slides into the flasks' slot.
  const auto slot =
      std::ranges::find(gear.inventory, by_urns ? urn : flask, &raven::Slot::artifact) - gear.inventory.begin();
  for (; needed > 0; needed -= each) {
    player.health += each;
    if (slot < std::ssize(gear.inventory)) raven::remove_artifact(gear, gear.inventory[slot].artifact);
  }
}

// What gets past the shield.
int hurt_player(Level& level, Player& player, const Actor* culprit, int amount) {
  if (player.armour_class != 0) {
    const int absorbed = std::min((amount >> 1) + (player.armour_class == 1 ? 0 : amount >> 2), player.armour);
    player.armour -= absorbed;
    if (player.armour == 0) player.armour_class = 0;
    amount -= absorbed;
  }
  const bool drinks = level.mode.skill == Skill::Baby || level.mode.is_deathmatch();
  if (amount >= player.health && drinks && !is_chicken(level, player)) {
    drink_to_survive(level, player, amount - player.health + 1);
    level.body_of(player).health = player.health;
  }
  player.health = std::max(player.health - amount, 0);
  player.attacker = culprit != nullptr ? culprit->id : ActorId{};
  player.damage_flash = std::min(player.damage_flash + amount, 100);
  return amount;
}

void keep_score(Level& level, const Actor& victim, const Actor* culprit) {
  Player* killer = culprit != nullptr ? level.player_of(*culprit) : nullptr;
  if (victim.has(ActorFlag::CountsAsKill) && (killer != nullptr || !level.mode.networked))
    ++(killer != nullptr ? *killer : level.players[player_at(level, 0)]).score.kills;
  if (!victim.player) return;
  if (culprit == nullptr) ++level.players[victim.player].score.frags[victim.player];
  if (killer == nullptr) return;
  ++killer->score.frags[victim.player];
  if (culprit == &victim) return;
  level.play_for(*killer, Sound::Gfrag);
  if (is_chicken(level, *killer)) give_power(level, *killer, Power::Tome);
}

bool sets_alight(const Actor* inflictor, const Actor& victim, int amount) {
  return inflictor != nullptr && (inflictor->has(Trait::Burns) ||
                                  (inflictor->type == Thing::PhoenixShot && victim.health > -50 && amount > 25));
}

void kill(Level& level, Actor& victim, Blame blame, int amount) {
  using enum ActorFlag;
  victim.memory[0] = amount;
  // Whoever bursts a pod answers for its blast.
  if (victim.type == Thing::Pod && blame.culprit != nullptr && blame.culprit->type != Thing::Pod)
    victim.target = blame.culprit->id;
  victim.flags.clear({Shootable, Floats, Charging, NoGravity});
  victim.flags.set({Corpse, DropsOffLedges});
  victim.game_flags.clear(Trait::PassesOverActors);
  victim.height = victim.height >> 2;
  keep_score(level, victim, blame.culprit);

  if (Player* player = level.player_of(victim)) {
    victim.flags.clear(Solid);
    victim.game_flags.clear(Trait::Flying);
    player->powers[Power::Flight] = player->powers[Power::Tome] = 0;
    player->life = Player::Life::Dead;
    put_away_weapon(level, *player);
    if (!is_chicken(level, *player) && sets_alight(blame.inflictor, victim, amount)) {
      set_state(level, victim, State::PlayFdth1);
      return;
    }
  }
  const ThingInfo& info = level.info(victim);
  set_state(level, victim,
            victim.health < -(info.health >> 1) && info.gib_state != null_state ? info.gib_state : info.death_state);
  victim.tics -= level.random.next() & 3;
}

void provoke(Level& level, Actor& victim, const Actor* culprit) {
  flinch_by_chance(level, victim);
  if (victim.grudge != 0 || culprit == nullptr || culprit->has(Trait::Boss)) return;
  if (victim.type == Thing::Dsparil && culprit->type == Thing::Disciple) return;
  bear_grudge(level, victim, *culprit);
}

}  // namespace

void HereticRules::damage(Level& level, Actor& victim, Blame blame, int amount) const {
  if (!victim.has(ActorFlag::Shootable) || victim.health <= 0) return;
  if (victim.has(ActorFlag::Charging)) {
    if (victim.type == Thing::Maulotaur) return;
    victim.halt();
  }
  rouse(level, victim);
  Player* player = level.player_of(victim);
  if (player != nullptr && level.mode.skill == Skill::Baby) amount >>= 1;
  if (blame.inflictor != nullptr) {
    const std::optional<int> effect = special_effect(level, *blame.inflictor, victim, amount);
    if (!effect) return;
    amount = *effect;
    knock_back(level, victim, blame, amount);
  }
  if (player != nullptr) {
    if (amount < 1000 && (player->god_mode || player->powers[Power::Invulnerability] != 0)) return;
    amount = hurt_player(level, *player, blame.culprit, amount);
  }
  victim.health = wrapping_subtract(victim.health, amount);
  if (victim.health <= 0) {
    kill(level, victim, blame, amount);
  } else {
    provoke(level, victim, blame.culprit);
  }
}

// A corpse keeps its looks.
void HereticRules::squeeze(Level& level, Actor& actor) const {
  if (actor.health <= 0) {
    actor.height = actor.radius = {};
  } else {
    Rules::squeeze(level, actor);
  }
}

// The player goes with the head.
void skull_pop(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Solid);
  Actor& skull = toss(level, spawn_from(level, actor, Thing::BloodySkull, 48_fx), 9, 2_fx, 6);
  skull.player = std::exchange(actor.player, {});
  skull.health = actor.health;
  skull.angle = actor.angle;
  if (Player* player = level.player_of(skull)) {
    player->body = skull.id;
    player->pitch = 0;
    player->damage_flash = 32;
  }
}

void skull_land(Level& level, Actor& actor) {
  if (actor.z <= actor.floor) set_state(level, actor, State::Bloodyskullx1);
}

void skull_wait(Level& level, Actor& actor) {
  if (actor.memory[1] == abandoned) set_state(level, actor, State::Bloodyskullx2);
}

void ashes_wait(Level& level, Actor& actor) {
  if (actor.memory[1] == abandoned) set_state(level, actor, State::PlayFdth20);
}

void roar_in_flames(Level& level, Actor& actor) { level.play_from(actor, Sound::Hedat1); }

void queue_corpse(Level& level, Actor& actor) { leave_corpse(level, actor); }

}  // namespace mesquite::games::sector::heretic
