// A player: input, inventory and eyes. The body is an Actor.
#pragma once

#include <array>
#include <cstdint>

#include "formats/doom/demo.hpp"
#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

using formats::doom::TicCommand;

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t weapon_count = 9;
inline constexpr std::size_t ammo_count = 4;
inline constexpr std::size_t key_count = 6;
inline constexpr std::size_t power_count = 6;

inline constexpr Fixed standing_eye_height = 41_fx;

// The weapon in the player's hands, or its flash. Each runs through states as an actor does.
struct WeaponLayer {
  StateId state = null_state;
  int tics = 0;
  Fixed x;
  Fixed y;
};

void fields(auto& archive, WeaponLayer& layer) { archive(layer.state, layer.tics, layer.x, layer.y); }

// What outlasts a player's death, but not the level.
struct Score {
  int kills = 0;
  int items = 0;
  int secrets = 0;
  IdArray<PlayerId, int, max_players> frags;
};

void fields(auto& archive, Score& score) { archive(score.kills, score.items, score.secrets, score.frags); }

struct Player {
  enum class Life : std::uint8_t { Alive, Dead, AwaitingRebirth, Count };

  bool present = false;
  Life life = Life::AwaitingRebirth;
  ActorId body;
  TicCommand command;
  bool attack_held = false;
  bool use_held = false;

  Fixed eye_z;
  Fixed eye_height;  // Above the feet, before bobbing. It dips on landing.
  Fixed eye_climb;
  Fixed bob;

  int health = 0;  // Unlike the body's, it stops at 0.
  int armour = 0;
  int armour_class = 0;
  IdArray<PowerId, int, power_count> powers;  // Tics left, for those that run out.
  IdArray<KeyId, bool, key_count> keys;
  IdArray<WeaponId, bool, weapon_count> owns;
  IdArray<AmmoId, int, ammo_count> ammo;
  IdArray<AmmoId, int, ammo_count> max_ammo;
  bool has_backpack = false;

  WeaponId ready_weapon{0};
  WeaponId pending_weapon;
  WeaponLayer weapon;
  WeaponLayer flash;
  int refires = 0;  // Shots since the trigger was pulled. Only the first is accurate.

  Score score;
  bool found_secret_level = false;
  ActorId attacker;

  int damage_flash = 0;
  int pickup_flash = 0;
  int extra_light = 0;
  int fixed_colour_map = 0;

  bool god_mode = false;
  bool no_clip = false;
};

void fields(auto& archive, Player& player) {
  archive(player.present, player.life, player.body, player.command, player.attack_held, player.use_held, player.eye_z,
          player.eye_height, player.eye_climb, player.bob, player.health, player.armour, player.armour_class,
          player.powers, player.keys, player.owns, player.ammo, player.max_ammo, player.has_backpack,
          player.ready_weapon, player.pending_weapon, player.weapon, player.flash, player.refires, player.score,
          player.found_secret_level, player.attacker, player.damage_flash, player.pickup_flash, player.extra_light,
          player.fixed_colour_map, player.god_mode, player.no_clip);
}

}  // namespace mesquite::games::sector
