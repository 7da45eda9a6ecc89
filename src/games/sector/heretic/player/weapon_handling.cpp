#include "games/sector/heretic/player/weapon_handling.hpp"

#include <utility>

#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/raven/projectiles.hpp"
#include "games/sector/senses/noise.hpp"

namespace mesquite::games::sector::heretic {
namespace {

const WeaponInfo& form_of(const Level& level, WeaponId weapon, bool powered) {
  return level.definitions->weapons[WeaponId(weapon.index + (powered ? weapon_count : 0))];
}

// Each must have more than one shot left. Everyone is taken to have the wand.
WeaponId best_loaded_weapon(const Level& level, const Player& player) {
  using enum Weapon;
  for (const Weapon weapon : {Hellstaff, DragonClaw, Crossbow, Firemace, Wand, Gauntlets, PhoenixRod}) {
    const AmmoId ammo = form_of(level, weapon, false).ammo;
    if ((player.owns[weapon] || weapon == Wand) &&
        (!ammo || player.ammo[ammo] > cost_of(level, weapon, has_tome(player))))
      return weapon;
  }
  return Staff;
}

// If it is not, the player changes to one that is.
bool ensure_loaded(Level& level, Player& player) {
  const AmmoId ammo = ready_weapon(level, player).ammo;
  if (!ammo || player.ammo[ammo] >= cost_of(level, player.ready_weapon, has_tome(player))) return true;
  player.pending_weapon = best_loaded_weapon(level, player);
  put_away_weapon(level, player);
  return false;
}

void pull_trigger(Level& level, Player& player) {
  if (!ensure_loaded(level, player)) return;
  set_state(level, level.body_of(player), State::PlayAtk2);
  const WeaponInfo& weapon = weapon_in_hand(level, player);
  set_state(level, player, player.weapon, player.refires != 0 ? weapon.hold_state : weapon.attack_state);
  make_noise(level, level.body_of(player));
  if (player.ready_weapon == Weapon::Gauntlets && player.refires == 0)
    level.play_from(level.body_of(player), Sound::Gntuse);
}

}  // namespace

const WeaponInfo& weapon_in_hand(const Level& level, const Player& player) {
  return form_of(level, player.ready_weapon, has_tome(player));
}

int cost_of(const Level& level, WeaponId weapon, bool powered) {
  return form_of(level, weapon, powered && !level.mode.is_deathmatch()).ammo_per_shot;
}

void take_out_weapon(Level& level, Player& player) {
  if (player.pending_weapon) player.ready_weapon = std::exchange(player.pending_weapon, {});
  if (player.ready_weapon == Weapon::Gauntlets) level.play_from(level.body_of(player), Sound::Gntact);
  player.weapon.y = lowered_y;
  set_state(level, player, player.weapon, weapon_in_hand(level, player).raise_state);
}

void put_away_weapon(Level& level, Player& player) {
  set_state(level, player, player.weapon, weapon_in_hand(level, player).lower_state);
}

void show_beak(Level& level, Player& player) {
  player.pending_weapon = {};
  player.ready_weapon = Weapon::Beak;
  player.weapon.y = raised_y;
  set_state(level, player, player.weapon, State::Beakready);
}

WeaponId weapon_chosen_by(const Level& level, const Player& player, int number) {
  WeaponId weapon(number);
  if (weapon == Weapon::Staff && player.owns[Weapon::Gauntlets] && player.ready_weapon != Weapon::Gauntlets)
    weapon = Weapon::Gauntlets;
  return player.owns[weapon] && is_in_game(level, weapon) ? weapon : WeaponId{};
}

Actor* fire_missile(Level& level, const Actor& body, Thing type, Angle aside) {
  Actor& missile = raven::spawn_player_shot(level, body, type, raven::aim_for(level, body, body.angle + aside));
  level.play_from(missile, level.info(missile).see_sound);
  const bool darts = type == Thing::ClawShot;
  if (!(darts ? raven::leave_muzzle_darting(level, missile) : leave_muzzle(level, missile))) return nullptr;
  missile.game_flags.set(Trait::Darts, darts);
  return &missile;
}

void weapon_ready(Level& level, Player& player, WeaponLayer& layer) {
  if (is_chicken(level, player)) {
    show_beak(level, player);
    return;
  }
  Actor& body = level.body_of(player);
  if (body.state == State::PlayAtk1 || body.state == State::PlayAtk2) set_state(level, body, State::Play);
  if (player.ready_weapon == Weapon::Staff && layer.state == State::Staffready2_1 && level.random.next() < 128)
    level.play_from(body, Sound::Stfcrk);
  if (player.pending_weapon || player.health == 0) {
    put_away_weapon(level, player);
    return;
  }
  // The phoenix rod does not go off as it comes up with the trigger already held.
  const bool was_held = std::exchange(player.attack_held, player.command.attacks());
  if (player.attack_held && !(was_held && player.ready_weapon == Weapon::PhoenixRod)) {
    pull_trigger(level, player);
  } else {
    sway(layer, player.bob, level.time);
  }
}

void weapon_lower(Level& level, Player& player, WeaponLayer& layer) {
  if (is_chicken(level, player)) layer.y = lowered_y;
  if (lower_layer(player, layer)) take_out_weapon(level, player);
}

void weapon_raise(Level& level, Player& player, WeaponLayer& layer) {
  if (raise_layer(layer)) set_state(level, player, player.weapon, weapon_in_hand(level, player).ready_state);
}

void refire(Level& level, Player& player, WeaponLayer& /*layer*/) {
  if (player.command.attacks() && !player.pending_weapon && player.health != 0) {
    player.refires = wrapping_add(player.refires, 1);
    pull_trigger(level, player);
  } else {
    player.refires = 0;
    ensure_loaded(level, player);
  }
}

void beak_ready(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  player.attack_held = player.command.attacks();
  if (player.attack_held) {
    set_state(level, body, State::ChicplayAtk1);
    set_state(level, player, player.weapon, form_of(level, Weapon::Beak, has_tome(player)).attack_state);
    make_noise(level, level.body_of(player));
  } else if (body.state == State::ChicplayAtk1) {
    set_state(level, body, State::Chicplay);
  }
}

void beak_raise(Level& level, Player& player, WeaponLayer& layer) {
  layer.y = raised_y;
  set_state(level, player, player.weapon, ready_weapon(level, player).ready_state);
}

}  // namespace mesquite::games::sector::heretic
