// A player: input, inventory and eyes. The body is an Actor.
#pragma once

#include <array>
#include <cstdint>

#include "formats/doom/demo.hpp"
#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

using formats::doom::TicCommand;

// The most that any of the games has.
inline constexpr std::size_t max_players = 8;
inline constexpr std::size_t max_weapons = 11;
inline constexpr std::size_t max_ammo_kinds = 7;
inline constexpr std::size_t max_keys = 11;
inline constexpr std::size_t max_powers = 9;

inline constexpr Fixed standing_eye_height = Conventions{}.eye_height;

// For an array that had only `first_size` places in the first version of saves.
template <class Key, class Value, std::size_t size>
void grown_fields(auto& archive, IdArray<Key, Value, size>& array, std::size_t first_size) {
  for (std::size_t index = 0; index < size; ++index) archive.since(index < first_size ? 0 : 2, array.values[index], {});
}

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

void fields(auto& archive, Score& score) {
  archive(score.kills, score.items, score.secrets);
  grown_fields(archive, score.frags, 4);
}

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
  int pitch = 0;  // In rows of the screen, upwards.
  bool centring = false;

  int health = 0;  // Unlike the body's, it stops at 0.
  int armour = 0;
  int armour_class = 0;
  IdArray<PowerId, int, max_powers> powers;  // Tics left, for those that run out.
  IdArray<KeyId, bool, max_keys> keys;
  IdArray<WeaponId, bool, max_weapons> owns;
  IdArray<AmmoId, int, max_ammo_kinds> ammo;
  IdArray<AmmoId, int, max_ammo_kinds> max_ammo;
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
          player.eye_height, player.eye_climb, player.bob, player.health, player.armour, player.armour_class);
  grown_fields(archive, player.powers, 6);
  grown_fields(archive, player.keys, 6);
  grown_fields(archive, player.owns, 9);
  grown_fields(archive, player.ammo, 4);
  grown_fields(archive, player.max_ammo, 4);
  archive(player.has_backpack, player.ready_weapon, player.pending_weapon, player.weapon, player.flash, player.refires,
          player.score, player.found_secret_level, player.attacker, player.damage_flash, player.pickup_flash,
          player.extra_light, player.fixed_colour_map, player.god_mode, player.no_clip);
  archive.since(2, player.pitch, 0);
  archive.since(2, player.centring, false);
}

}  // namespace mesquite::games::sector
