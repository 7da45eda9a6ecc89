#include "games/sector/doom/player/inventory.hpp"

#include <utility>

#include "games/sector/doom/doom_rules.hpp"

namespace mesquite::games::sector::doom {
namespace {

// A player who had run out takes up a weapon that uses it, if what is in hand is feeble.
void reach_for_weapon_using(Player& player, AmmoId ammo) {
  struct Urge {
    Ammo ammo;
    Weapon weapon;
    bool beats_pistol;
  };
  constexpr std::array<Urge, 5> urges{{{Ammo::Bullets, Weapon::Chaingun, false},
                                       {Ammo::Bullets, Weapon::Pistol, false},
                                       {Ammo::Shells, Weapon::Shotgun, true},
                                       {Ammo::Cells, Weapon::PlasmaRifle, true},
                                       {Ammo::Rockets, Weapon::RocketLauncher, false}}};
  const auto* const urge =
      std::ranges::find_if(urges, [&](const Urge& each) { return ammo == each.ammo && player.owns[each.weapon]; });
  if (urge == urges.end()) return;
  if (player.ready_weapon == Weapon::Fist || (player.ready_weapon == Weapon::Pistol && urge->beats_pistol))
    player.pending_weapon = urge->weapon;
}

}  // namespace

void set_health(Level& level, Player& player, int health) { level.body_of(player).health = player.health = health; }

bool give_health(Level& level, Player& player, int amount) {
  if (player.health >= full_health) return false;
  set_health(level, player, std::min(player.health + amount, full_health));
  return true;
}

bool give_armour(Player& player, int armour_class) {
  const int points = wrapping_multiply(armour_class, 100);
  if (player.armour >= points) return false;
  player.armour_class = armour_class;
  player.armour = points;
  return true;
}

bool give_ammo(const Level& level, Player& player, AmmoId ammo, int half_clips) {
  if (!ammo || player.ammo[ammo] == player.max_ammo[ammo]) return false;
  const bool doubled = level.mode.skill == Skill::Baby || level.mode.skill == Skill::Nightmare;
  const std::int64_t rounds =
      std::int64_t{doom_rules(level).tuning.ammo_per_clip[ammo]} * half_clips / 2 * (doubled ? 2 : 1);
  if (player.ammo[ammo] == 0) reach_for_weapon_using(player, ammo);
  player.ammo[ammo] = static_cast<int>(std::min<std::int64_t>(player.ammo[ammo] + rounds, player.max_ammo[ammo]));
  return true;
}

bool give_weapon(const Level& level, Player& player, Weapon weapon, int half_clips) {
  const bool took_ammo = give_ammo(level, player, level.definitions->weapons[weapon].ammo, half_clips);
  if (std::exchange(player.owns[weapon], true)) return took_ammo;
  player.pending_weapon = weapon;
  return true;
}

bool give_power(Level& level, Player& player, Power power) {
  // Berserk counts up from 1, and the map stays at it.
  constexpr IdArray<PowerId, int, power_count> tics{
      {30 * tics_per_second, 1, 60 * tics_per_second, 60 * tics_per_second, 1, 120 * tics_per_second}};
  if (power == Power::ComputerMap && player.powers[power] != 0) return false;
  if (power == Power::Berserk) give_health(level, player, full_health);
  if (power == Power::Invisibility) level.body_of(player).flags.set(ActorFlag::Fuzzy);
  player.powers[power] = tics[power];
  return true;
}

void give_backpack(const Level& level, Player& player) {
  if (!std::exchange(player.has_backpack, true)) {
    for (int& most : player.max_ammo.values) most = wrapping_multiply(most, 2);
  }
  for (std::size_t ammo = 0; ammo < ammo_count; ++ammo) give_ammo(level, player, AmmoId(ammo), 2);
}

}  // namespace mesquite::games::sector::doom
