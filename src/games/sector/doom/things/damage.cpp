// Wounds and deaths.
#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/world/sector_specials.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/senses/provocation.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::doom {
namespace {

// Nothing protects against this much, so that a teleport always clears its landing place.
constexpr int irresistible_damage = 1000;
constexpr int most_damage_flash = 100;

bool pushes(Level& level, const Actor& victim, Blame blame) {
  const Player* attacker = blame.culprit != nullptr ? level.player_of(*blame.culprit) : nullptr;
  const bool sawing = attacker != nullptr && attacker->ready_weapon == Weapon::Chainsaw;
  return blame.inflictor != nullptr && !victim.has(ActorFlag::NoClip) && !sawing;
}

void knock_back(Level& level, Actor& victim, const Actor& inflictor, int amount) {
  Angle angle = bearing(inflictor.position, victim.position);
  Fixed thrust = 100_fx / 8 * amount / mass_of(level.info(victim));
  // Something that is killed from well below may topple forwards off its ledge.
  if (amount < 40 && amount > victim.health && victim.z - inflictor.z > 64_fx && level.random.next() % 2 == 1) {
    angle += 180_deg;
    thrust = thrust * 4;
  }
  victim.velocity += polar(thrust, angle);
}

int absorbed_by_armour(Player& player, int amount) {
  if (player.armour_class == 0) return 0;
  const int absorbed = std::min(amount / (player.armour_class == 1 ? 3 : 2), player.armour);
  if (absorbed == player.armour) player.armour_class = 0;
  player.armour = wrapping_subtract(player.armour, absorbed);
  return absorbed;
}

// Gives the damage that gets through to the body, or nothing if the player is untouched.
std::optional<int> wound_player(const Level& level, Player& player, const Actor& body, const Actor* culprit,
                                int amount) {
  if (level.sectors[body.sector].special == ending_floor) amount = std::min(amount, body.health - 1);
  if (amount < irresistible_damage && (player.god_mode || player.powers[Power::Invulnerability] != 0))
    return std::nullopt;
  amount = wrapping_subtract(amount, absorbed_by_armour(player, amount));
  player.health = std::max(wrapping_subtract(player.health, amount), 0);
  player.attacker = culprit != nullptr ? culprit->id : ActorId{};
  player.damage_flash = std::min(wrapping_add(player.damage_flash, amount), most_damage_flash);
  return amount;
}

void give_credit(Level& level, const Actor& victim, const Actor* culprit) {
  Player* killer = culprit != nullptr ? level.player_of(*culprit) : nullptr;
  if (victim.player && culprit == nullptr) killer = level.player_of(victim);
  if (victim.player && killer != nullptr) ++killer->score.frags[victim.player];

  const bool by_player = culprit != nullptr && culprit->player;
  if (!victim.has(ActorFlag::CountsAsKill) || (!by_player && level.mode.networked)) return;
  // Alone, the player is credited with infighting and crushers too.
  ++level.players[by_player ? culprit->player : PlayerId(0)].score.kills;
}

void kill(Level& level, Actor& victim, const Actor* culprit) {
  victim.flags.clear({ActorFlag::Shootable, ActorFlag::Floats, ActorFlag::Charging});
  if (victim.type != Thing::LostSoul) victim.flags.clear(ActorFlag::NoGravity);
  victim.flags.set({ActorFlag::Corpse, ActorFlag::DropsOffLedges});
  victim.height = victim.height >> 2;
  give_credit(level, victim, culprit);
  if (Player* player = level.player_of(victim)) {
    victim.flags.clear(ActorFlag::Solid);
    player->life = Player::Life::Dead;
    put_away_weapon(level, *player);
  }

  const ThingInfo& info = level.info(victim);
  const bool bursts = victim.health < -std::int64_t{info.health} && info.gib_state != null_state;
  set_state(level, victim, bursts ? info.gib_state : info.death_state);
  hurry_state(level, victim);
  if (info.drops) spawn_on_floor(level, info.drops, victim.position).flags.set(ActorFlag::Dropped);
}

void react(Level& level, Actor& victim, const Actor* culprit) {
  flinch_by_chance(level, victim);

  // An arch-vile turns on anyone at once, and nobody turns on it.
  if (culprit == nullptr || culprit == &victim || culprit->type == Thing::ArchVile) return;
  if (victim.grudge != 0 && victim.type != Thing::ArchVile) return;
  bear_grudge(level, victim, *culprit);
}

}  // namespace

void DoomRules::damage(Level& level, Actor& victim, Blame blame, int amount) const {
  if (!victim.has(ActorFlag::Shootable) || victim.health <= 0) return;
  rouse(level, victim);
  if (victim.has(ActorFlag::Charging)) victim.halt();
  Player* player = level.player_of(victim);
  if (player != nullptr && level.mode.skill == Skill::Baby) amount >>= 1;
  if (pushes(level, victim, blame)) knock_back(level, victim, *blame.inflictor, amount);

  const std::optional<int> wound =
      player != nullptr ? wound_player(level, *player, victim, blame.culprit, amount) : amount;
  if (!wound) return;
  victim.health = wrapping_subtract(victim.health, *wound);
  if (victim.health <= 0) {
    kill(level, victim, blame.culprit);
  } else {
    react(level, victim, blame.culprit);
  }
}

}  // namespace mesquite::games::sector::doom
