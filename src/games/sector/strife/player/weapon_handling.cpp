#include "games/sector/strife/player/weapon_handling.hpp"

#include <utility>

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr std::pair<WeaponId, WeaponId> two_forms[] = {{Weapon::Crossbow, Weapon::PoisonBow},
                                                       {Weapon::GrenadeLauncher, Weapon::PhosphorusLauncher},
                                                       {Weapon::Mauler, Weapon::Torpedo}};

bool is_loaded(const World& world, WeaponId weapon) {
  const WeaponInfo& info = world.definitions->weapons[weapon];
  return !info.ammo || world.player().ammo[info.ammo] >= info.ammo_per_shot;
}

bool can_fire(const World& world, WeaponId weapon) {
  return world.player().owns[weapon] && has_weapon(world.edition(), weapon) && is_loaded(world, weapon);
}

WeaponId best_loaded_weapon(const World& world) {
  using enum Weapon;
  for (const Weapon weapon :
       {Mauler, AssaultGun, Crossbow, MissileLauncher, Flamethrower, GrenadeLauncher, PoisonBow, PhosphorusLauncher}) {
    if (can_fire(world, weapon)) return weapon;
  }
  return Fist;
}

// Otherwise it is put away for a better.
bool stays_in_hand(World& world) {
  Player& player = world.player();
  if (is_loaded(world, player.ready_weapon)) return true;
  player.pending_weapon = best_loaded_weapon(world);
  put_away_weapon(world, player);
  return false;
}

void pull_trigger(World& world) {
  if (!stays_in_hand(world)) return;
  Player& player = world.player();
  const bool is_silent = player.ready_weapon == Weapon::Fist || main_form(player.ready_weapon) == Weapon::Crossbow;
  set_state(world, world.body(), State::PlayerAttack);
  set_state(world, player, player.weapon, ready_weapon(world, player).attack_state);
  if (!is_silent) raise_alarm(world);
}

// Between shots the flash shows an electric bolt's sparks, or the Sigil's later pieces.
void show_trimmings(World& world) {
  Player& player = world.player();
  StateId state = player.ready_weapon == Weapon::Crossbow ? State::BoltSpark1 : State::Null;
  if (player.ready_weapon == Weapon::Sigil && world.hero.sigil_grade > 0)
    state = after(State::SigilReady, world.hero.sigil_grade);
  set_state(world, player, player.flash, state);
}

}  // namespace

void take_out_weapon(World& world) {
  Player& player = world.player();
  if (player.pending_weapon) player.ready_weapon = std::exchange(player.pending_weapon, {});
  if (player.ready_weapon == Weapon::Flamethrower) world.play_from(world.body(), Sound::Flidl);
  player.weapon.y = lowered_y;
  set_state(world, player, player.weapon, ready_weapon(world, player).raise_state);
  show_trimmings(world);
}

void put_away_weapon(Level& level, Player& player) {
  set_state(level, player, player.weapon, ready_weapon(level, player).lower_state);
}

WeaponId main_form(WeaponId weapon) {
  for (const auto& [first, second] : two_forms) {
    if (weapon == second) return first;
  }
  return weapon;
}

WeaponId weapon_chosen_by(const World& world, int number) {
  const auto will_do = [&](WeaponId weapon) {
    return weapon != world.player().ready_weapon && can_fire(world, weapon);
  };
  const WeaponId asked(number);
  const Player& player = world.player();
  // A mauler comes out for a single cell, though it cannot fire that.
  const bool is_spent_mauler = asked == Weapon::Mauler && asked != player.ready_weapon && player.owns[asked] &&
                               has_weapon(world.edition(), asked) && player.ammo[Ammo::Cells] > 0;
  if (will_do(asked) || is_spent_mauler) return asked;
  for (const auto& [first, second] : two_forms) {
    if (asked == first && will_do(second)) return second;
  }
  return {};
}

void weapon_ready(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  if (body.state == State::PlayerAttack || body.state == State::PlayerFlash) set_state(level, body, State::Player);
  if (layer.state == State::FlamethrowerReady1) level.play_from(body, Sound::Flidl);
  if (player.pending_weapon || player.health == 0) {
    put_away_weapon(level, player);
    return;
  }
  const bool needs_fresh_press =
      player.ready_weapon == Weapon::MissileLauncher || player.ready_weapon == Weapon::Torpedo;
  const bool was_held = std::exchange(player.attack_held, player.command.attacks());
  if (player.attack_held && !(was_held && needs_fresh_press)) {
    pull_trigger(world_of(level));
  } else {
    sway(layer, player.bob, level.time);
  }
}

void weapon_lower(Level& level, Player& player, WeaponLayer& layer) {
  if (lower_layer(player, layer)) take_out_weapon(world_of(level));
}

void weapon_raise(Level& level, Player& player, WeaponLayer& layer) {
  if (raise_layer(layer)) set_state(level, player, player.weapon, ready_weapon(level, player).ready_state);
}

void refire(Level& level, Player& player, WeaponLayer& /*layer*/) {
  if (player.command.attacks() && !player.pending_weapon && player.health != 0) {
    player.refires = wrapping_add(player.refires, 1);
    pull_trigger(world_of(level));
  } else {
    player.refires = 0;
    stays_in_hand(world_of(level));
  }
}

void check_reload(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  stays_in_hand(world_of(level));
  show_trimmings(world_of(level));
}

void gun_flash(Level& level, Player& player, WeaponLayer& /*layer*/) {
  show_firing(world_of(level));
  set_state(level, player, player.flash, ready_weapon(level, player).flash_state);
}

// The crossbow's sparks leave with its bolt.
void end_flash(Level& level, Player& player, WeaponLayer& /*layer*/) {
  show_trimmings(world_of(level));
  if (player.ready_weapon == Weapon::Crossbow) player.flash.state = null_state;
}

void show_firing(World& world) {
  if (world.player().health > 0) set_state(world, world.body(), State::PlayerFlash);
}

}  // namespace mesquite::games::sector::strife
