#include "games/sector/heretic/player/possessions.hpp"

#include <utility>

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/things/chickens.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/path.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// A chicken that reads it is itself again, or with no room for that, dies.
bool read_tome(Level& level, Player& player) {
  if (is_chicken(level, player)) {
    if (unmorph_player(level, player)) {
      level.play_from(level.body_of(player), Sound::Wpnup);
    } else {
      level.rules->damage(level, level.body_of(player), {}, 10000);
    }
    return true;
  }
  if (!give_power(level, player, Power::Tome)) return false;
  if (player.ready_weapon == Weapon::Staff || player.ready_weapon == Weapon::Gauntlets)
    set_state(level, player, player.weapon, weapon_in_hand(level, player).ready_state);
  return true;
}

void escape(Level& level, Player& player) {
  const std::vector<MapThing>& spots = level.deathmatch_starts;
  const bool anywhere = level.mode.is_deathmatch();
  const MapThing spot =
      anywhere ? spots[level.random.next() % spots.size()] : level.player_starts[PlayerId(0)].value_or(MapThing{});
  level.rules->teleport(level, level.body_of(player), position_of(spot), angle_of(spot));
  level.play_everywhere(Sound::Wpnup);
}

}  // namespace

bool give_health(Level& level, Player& player, int amount) {
  const int most = is_chicken(level, player) ? chicken_health : full_health;
  if (player.health >= most) return false;
  level.body_of(player).health = player.health = std::min(player.health + amount, most);
  return true;
}

bool give_ammo(const Level& level, Player& player, AmmoId ammo, int rounds) {
  if (!ammo || player.ammo[ammo] == player.max_ammo[ammo]) return false;
  const bool generous = level.mode.skill == Skill::Baby || level.mode.skill == Skill::Nightmare;
  const int before = player.ammo[ammo];
  player.ammo[ammo] =
      std::min(wrapping_add(wrapping_add(before, rounds), generous ? rounds >> 1 : 0), player.max_ammo[ammo]);
  const WeaponId user(ammo.index + 1);
  const bool making_do = player.ready_weapon == Weapon::Staff || player.ready_weapon == Weapon::Gauntlets;
  if (before == 0 && making_do && player.owns[user]) player.pending_weapon = user;
  return true;
}

bool give_power(Level& level, Player& player, Power power) {
  constexpr IdArray<PowerId, int, max_powers> seconds{{30, 60, 0, 120, 40, 60}};
  int& tics = player.powers[power];
  if (tics > (power == Power::Map ? 0 : blinking_tics)) return false;
  tics = std::max(seconds[power] * tics_per_second, 1);
  Actor& body = level.body_of(player);
  if (power == Power::Invisibility) body.flags.set(ActorFlag::Fuzzy);
  if (power == Power::Flight) {
    raven::start_flying(body);
    if (body.z <= body.floor) gear_of(level, player).fly_climb = 10;
  }
  return true;
}

bool give_artifact(Level& level, const Player& player, Artifact artifact) {
  return raven::add_artifact(gear_of(level, player), static_cast<int>(artifact), most_of_an_artifact);
}

void enlarge_bag(Player& player) {
  if (std::exchange(player.has_backpack, true)) return;
  for (int& most : player.max_ammo.values) most = wrapping_multiply(most, 2);
}

bool invoke(Level& level, Player& player, Artifact artifact) {
  Actor& body = level.body_of(player);
  switch (artifact) {
    case Artifact::None: return false;
    case Artifact::Ring: return give_power(level, player, Power::Invulnerability);
    case Artifact::Shadowsphere: return give_power(level, player, Power::Invisibility);
    case Artifact::Torch: return give_power(level, player, Power::Torch);
    case Artifact::Wings: return give_power(level, player, Power::Flight);
    case Artifact::QuartzFlask: return give_health(level, player, 25);
    case Artifact::MysticUrn: return give_health(level, player, 100);
    case Artifact::Tome: return read_tome(level, player);
    case Artifact::ChaosDevice: escape(level, player); break;
    case Artifact::TimeBomb:
      spawn(level, Thing::LitBomb, end_of_ray(body.position, body.angle, 24_fx), body.z).target = body.id;
      break;
    case Artifact::Ovum:
      for (const Angle aside : {Angle{}, -(45_deg / 6), 45_deg / 6, -(45_deg / 3), 45_deg / 3})
        fire_missile(level, body, Thing::OvumShot, aside);
      break;
  }
  return true;
}

void HereticRules::use_artifact(Level& level, Player& player, int artifact) const {
  raven::Gear& gear = gear_of(level, player);
  if (raven::count_of(gear, artifact) == 0) return;
  if (!invoke(level, player, static_cast<Artifact>(artifact))) {
    ++gear.artifacts_passed;
    return;
  }
  raven::remove_artifact(gear, artifact);
  ++gear.artifacts_used;
  level.play_for(player, Sound::Artiuse);
}

}  // namespace mesquite::games::sector::heretic
