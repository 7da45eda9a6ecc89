#include <utility>

#include "games/sector/heretic/player/player_life.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/chickens.hpp"
#include "games/sector/heretic/world/sector_specials.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/hitscan.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int golden_colour_map = 32;

void run_and_look(Level& level, Player& player) {
  if (raven::turn_and_find_footing(level, player)) {
    const Fixed per_unit{is_chicken(level, player) ? 2500 : 2048};
    const Angle facing = level.body_of(player).angle;
    push(level, player, facing, per_unit * player.command.forward);
    push(level, player, facing - 90_deg, per_unit * player.command.right);
  }
  raven::finish_driving(level, player);
}

void press_buttons(Level& level, Player& player) {
  TicCommand& command = player.command;
  if (command.item == raven::next_artifact) {
    ++gear_of(level, player).artifacts_passed;
  } else if (command.item != 0) {
    raven::raven_rules(level).use_artifact(level, player, command.item);
  }
  if (command.is_special()) command.buttons = 0;
  if (command.changes_weapon()) {
    const WeaponId weapon = weapon_chosen_by(level, player, command.weapon());
    if (weapon && weapon != player.ready_weapon) player.pending_weapon = weapon;
  }
  const bool was_held = std::exchange(player.use_held, command.uses());
  if (player.use_held && !was_held) use_what_is_ahead(level, level.body_of(player));
}

void lose_tome(Level& level, Player& player) {
  const StateId state = player.weapon.state;
  if (player.ready_weapon == Weapon::PhoenixRod && state != State::Phoenixready && state != State::Phoenixup) {
    set_state(level, player, player.weapon, State::Phoenixready);
    flamethrower_stop(level, player, player.weapon);
    player.refires = 0;
  } else if (player.ready_weapon == Weapon::Gauntlets || player.ready_weapon == Weapon::Staff) {
    player.pending_weapon = player.ready_weapon;
  }
}

void age_powers(Level& level, Player& player) {
  auto& powers = player.powers;
  Actor& body = level.body_of(player);
  wear_off(powers[Power::Invulnerability]);
  wear_off(powers[Power::Torch]);
  if (wear_off(powers[Power::Invisibility])) body.flags.clear(ActorFlag::Fuzzy);
  if (wear_off(powers[Power::Flight])) {
    player.centring |= body.z != body.floor;
    raven::stop_flying(body);
  }
  if (wear_off(powers[Power::Tome])) lose_tome(level, player);

  if (powers[Power::Invulnerability] != 0) {
    player.fixed_colour_map = shows(powers[Power::Invulnerability]) ? golden_colour_map : 0;
  } else {
    player.fixed_colour_map = raven::torch_colour_map(level, powers[Power::Torch]);
  }
}

void lie_dead(Level& level, Player& player) {
  advance_weapon(level, player);
  Actor& body = level.body_of(player);
  level.lingering.player_on_ground = body.z <= body.floor;
  if (body.type == Thing::BloodySkull) {
    raven::roll_eyes_up(level, player);
  } else {
    raven::sink_eyes(player);
  }
  raven::set_eyes(level, player);
  if (turn_to_killer(level, player)) wear_off(player.damage_flash);
  if (!player.command.uses()) return;
  player.life = Player::Life::AwaitingRebirth;
  body.memory[1] = abandoned;
}

}  // namespace

raven::Gait HereticRules::gait(const Level& level, const Player& player) const {
  return is_chicken(level, player) ? raven::Gait{State::Chicplay, State::ChicplayRun1}
                                   : raven::Gait{State::Play, State::PlayRun1};
}

void push(Level& level, const Player& player, Angle angle, Fixed speed) {
  Actor& body = level.body_of(player);
  const bool aloft = player.powers[Power::Flight] != 0 && body.z > body.floor;
  raven::thrust(body, angle, !aloft && level.sectors[body.sector].special == ice_floor ? speed >> 2 : speed);
}

// The body is looked up afresh throughout, since a chicken's can be swapped.
void take_turn(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  body.flags.set(ActorFlag::NoClip, player.no_clip);
  if (body.has(ActorFlag::JustAttacked)) {
    // The gauntlets pull their wearer in.
    player.command.forward = 100;
    player.command.right = player.command.turn = 0;
    body.flags.clear(ActorFlag::JustAttacked);
  }
  if (player.life == Player::Life::Dead) {
    lie_dead(level, player);
    return;
  }

  if (is_chicken(level, player)) fidget(level, player);
  if (body.reaction_time == 0) {
    run_and_look(level, player);
  } else {
    count_down(body.reaction_time);
  }
  raven::set_eyes(level, player);
  feel_sector(level, player);
  press_buttons(level, player);
  if (is_chicken(level, player)) {
    int& thrust_out = wielding_of(level, player).peck;
    thrust_out = std::max(thrust_out, 3) - 3;
    if (count_down(gear_of(level, player).morph_tics)) unmorph_player(level, player);
  }
  advance_weapon(level, player);
  age_powers(level, player);
  wear_off(player.damage_flash);
  wear_off(player.pickup_flash);
}

}  // namespace mesquite::games::sector::heretic
