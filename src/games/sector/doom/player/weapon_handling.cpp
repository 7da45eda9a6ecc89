#include "games/sector/doom/player/weapon_handling.hpp"

#include <utility>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/senses/noise.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::doom {
namespace {

bool can_use(const Level& level, const Player& player, WeaponId weapon) {
  if (weapon == Weapon::SuperShotgun && !is_doom2(level)) return false;
  if ((weapon == Weapon::PlasmaRifle || weapon == Weapon::Bfg) && is_shareware(level)) return false;
  return player.owns[weapon];
}

// The ammunition here is the unpatched weapon's, and two of the amounts are one too many.
WeaponId best_loaded_weapon(const Level& level, const Player& player) {
  struct Choice {
    Weapon weapon;
    AmmoId ammo;
    int needed = 1;
  };
  constexpr std::array<Choice, 8> preference{{{Weapon::PlasmaRifle, Ammo::Cells},
                                              {Weapon::SuperShotgun, Ammo::Shells, 3},
                                              {Weapon::Chaingun, Ammo::Bullets},
                                              {Weapon::Shotgun, Ammo::Shells},
                                              {Weapon::Pistol, Ammo::Bullets},
                                              {Weapon::Chainsaw, {}},
                                              {Weapon::RocketLauncher, Ammo::Rockets},
                                              {Weapon::Bfg, Ammo::Cells, 41}}};
  for (const auto& [weapon, ammo, needed] : preference) {
    // A patch can drive a count below zero, which passes for some.
    const bool loaded = !ammo || (needed == 1 ? player.ammo[ammo] != 0 : player.ammo[ammo] >= needed);
    if (loaded && can_use(level, player, weapon)) return weapon;
  }
  return Weapon::Fist;
}

bool is_loaded(const Level& level, const Player& player) {
  const WeaponInfo& weapon = ready_weapon(level, player);
  return !weapon.ammo || player.ammo[weapon.ammo] >= weapon.ammo_per_shot;
}

void change_to_loaded_weapon(Level& level, Player& player) {
  player.pending_weapon = best_loaded_weapon(level, player);
  put_away_weapon(level, player);
}

void pull_trigger(Level& level, Player& player) {
  if (!is_loaded(level, player)) {
    change_to_loaded_weapon(level, player);
    return;
  }
  set_state(level, level.body_of(player), State::PlayAtk1);
  set_state(level, player, player.weapon, ready_weapon(level, player).attack_state);
  make_noise(level, level.body_of(player));
}

}  // namespace

void take_out_weapon(Level& level, Player& player) {
  const WeaponId weapon = player.pending_weapon ? player.pending_weapon : player.ready_weapon;
  if (weapon == Weapon::Chainsaw) level.play_from(level.body_of(player), Sound::Sawup);
  player.ready_weapon = weapon;
  player.pending_weapon = {};
  player.weapon.y = lowered_y;
  set_state(level, player, player.weapon, ready_weapon(level, player).raise_state);
}

void put_away_weapon(Level& level, Player& player) {
  set_state(level, player, player.weapon, ready_weapon(level, player).lower_state);
}

WeaponId weapon_chosen_by(const Level& level, const Player& player, int number) {
  WeaponId weapon(number);
  const bool wants_fist = player.ready_weapon == Weapon::Chainsaw && player.powers[Power::Berserk] != 0;
  if (weapon == Weapon::Fist && player.owns[Weapon::Chainsaw] && !wants_fist) weapon = Weapon::Chainsaw;
  if (weapon == Weapon::Shotgun && can_use(level, player, Weapon::SuperShotgun) &&
      player.ready_weapon != Weapon::SuperShotgun) {
    weapon = Weapon::SuperShotgun;
  }
  return can_use(level, player, weapon) ? weapon : WeaponId{};
}

void show_flash(Level& level, Player& player, int frame) {
  const StateId state(ready_weapon(level, player).flash_state.index + frame);
  set_state(level, player, player.flash, level.definitions->states.holds(state) ? state : null_state);
}

void weapon_ready(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  if (body.state == State::PlayAtk1 || body.state == State::PlayAtk2) set_state(level, body, State::Play);
  if (player.ready_weapon == Weapon::Chainsaw && layer.state == State::Saw) level.play_from(body, Sound::Sawidl);
  if (player.pending_weapon || player.health == 0) {
    put_away_weapon(level, player);
    return;
  }
  // These two do not go off as they come up with the trigger already held.
  const bool needs_fresh_press = player.ready_weapon == Weapon::RocketLauncher || player.ready_weapon == Weapon::Bfg;
  const bool was_held = std::exchange(player.attack_held, player.command.attacks());
  if (player.attack_held && !(was_held && needs_fresh_press)) {
    pull_trigger(level, player);
  } else {
    sway(layer, player.bob, level.time);
  }
}

void weapon_lower(Level& level, Player& player, WeaponLayer& layer) {
  if (lower_layer(player, layer)) take_out_weapon(level, player);
}

void weapon_raise(Level& level, Player& player, WeaponLayer& layer) {
  if (raise_layer(layer)) set_state(level, player, player.weapon, ready_weapon(level, player).ready_state);
}

void refire(Level& level, Player& player, WeaponLayer& layer) {
  if (player.command.attacks() && !player.pending_weapon && player.health != 0) {
    player.refires = wrapping_add(player.refires, 1);
    pull_trigger(level, player);
  } else {
    player.refires = 0;
    check_reload(level, player, layer);
  }
}

void check_reload(Level& level, Player& player, WeaponLayer& /*layer*/) {
  if (!is_loaded(level, player)) change_to_loaded_weapon(level, player);
}

void gun_flash(Level& level, Player& player, WeaponLayer& /*layer*/) {
  set_state(level, level.body_of(player), State::PlayAtk2);
  show_flash(level, player);
}

}  // namespace mesquite::games::sector::doom
