#include "games/sector/doom/player/player_turn.hpp"

#include <utility>

#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/world/sector_specials.hpp"
#include "games/sector/motion/player_motion.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr int inverse_colour_map = 32;
constexpr int goggles_colour_map = 1;

void age_powers(Player& player, Actor& body) {
  auto& powers = player.powers;
  if (powers[Power::Berserk] != 0) powers[Power::Berserk] = wrapping_add(powers[Power::Berserk], 1);
  for (const Power power : {Power::Invulnerability, Power::RadiationSuit, Power::LightGoggles}) wear_off(powers[power]);
  if (wear_off(powers[Power::Invisibility])) body.flags.clear(ActorFlag::Fuzzy);

  if (powers[Power::Invulnerability] != 0) {
    player.fixed_colour_map = shows(powers[Power::Invulnerability]) ? inverse_colour_map : 0;
  } else {
    player.fixed_colour_map = shows(powers[Power::LightGoggles]) ? goggles_colour_map : 0;
  }
}

void press_buttons(Level& level, Player& player) {
  TicCommand& command = player.command;
  if (command.is_special()) command.buttons = 0;
  if (command.changes_weapon()) {
    const WeaponId weapon = weapon_chosen_by(level, player, command.weapon());
    if (weapon && weapon != player.ready_weapon) player.pending_weapon = weapon;
  }
  const bool was_held = std::exchange(player.use_held, command.uses());
  if (player.use_held && !was_held) use_what_is_ahead(level, level.body_of(player));
}

void lie_dead(Level& level, Player& player) {
  advance_weapon(level, player);
  if (watch_killer(level, player)) wear_off(player.damage_flash);
  if (player.command.uses()) player.life = Player::Life::AwaitingRebirth;
}

}  // namespace

void take_turn(Level& level, Player& player) {
  Actor& body = level.body_of(player);
  body.flags.set(ActorFlag::NoClip, player.no_clip);
  if (body.has(ActorFlag::JustAttacked)) {
    // A biting chainsaw pulls its holder in.
    player.command = {.forward = 100, .buttons = player.command.buttons};
    body.flags.clear(ActorFlag::JustAttacked);
  }
  if (player.life == Player::Life::Dead) {
    lie_dead(level, player);
    return;
  }

  if (body.reaction_time == 0) {
    drive(level, player);
  } else {
    count_down(body.reaction_time);
  }
  place_eyes(level, player);
  feel_sector(level, player);
  press_buttons(level, player);
  advance_weapon(level, player);
  age_powers(player, body);
  wear_off(player.damage_flash);
  wear_off(player.pickup_flash);
}

}  // namespace mesquite::games::sector::doom
