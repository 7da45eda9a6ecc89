// The player, and one frame of their input.
#pragma once

#include <cstdint>

#include "base/flags.hpp"
#include "games/wolf/floor/geometry.hpp"

namespace mesquite::games::wolf {

inline constexpr Fixed player_radius{0x5800};
inline constexpr int full_health = 100;
inline constexpr int most_ammo = 99;
inline constexpr int most_lives = 9;
inline constexpr int most_score = 999'999'999;
inline constexpr int points_per_life = 40'000;
inline constexpr int turn_units_per_degree = 20;
inline constexpr int steps_per_attack = 4;

// Demos hold these bits.
enum class Button : std::uint8_t {
  Attack = 1,
  Strafe = 2,
  Run = 4,
  Use = 8,
  Knife = 16,
  Pistol = 32,
  MachineGun = 64,
  Chaingun = 128
};

enum class Cheat : std::uint8_t { None, Arsenal, Invulnerability };

// Turns and strides are for each tick. Positive is right, and backwards.
struct Input {
  Flags<Button> buttons;
  std::int16_t turn = 0;  // With Button::Strafe, a stride instead.
  std::int8_t move = 0;
  // No demo holds these two.
  std::int8_t strafe = 0;
  Cheat cheat = Cheat::None;
};

enum class Weapon : std::uint8_t { Knife, Pistol, MachineGun, Chaingun, Count };
enum class Key : std::uint8_t { Gold = 1, Silver = 2 };

constexpr Button button_for(Weapon weapon) {
  return static_cast<Button>(static_cast<int>(Button::Knife) << static_cast<int>(weapon));
}

// What a death takes away.
struct Kit {
  std::int16_t health = full_health;
  std::int16_t ammo = 8;
  Flags<Key> keys;
  Weapon weapon = Weapon::Pistol;
  Weapon best_weapon = Weapon::Pistol;
  Weapon chosen_weapon = Weapon::Pistol;  // To go back to, once there is ammunition.
};

// What lasts the whole game.
struct Career {
  std::int8_t lives = 3;  // Besides this one.
  std::int32_t score = 0;
  std::int32_t next_life = points_per_life;
  bool is_invulnerable = false;
};

// It draws random numbers, so it is part of the game and not of the view.
struct Face {
  enum class Mood : std::uint8_t { Plain, Grinning, Wincing, Bored, Yawning, Mutated, Count };

  Mood mood = Mood::Plain;
  std::uint8_t glance = 0;  // From 0 to 2.
  std::int16_t ticks = 0;   // Since it last changed. Negative while it is held.
  std::int16_t idle_ticks = 0;
};

struct Player {
  Kit kit;
  Career career;
  Face face;

  TilePoint position;
  TileSpot spot;
  TilePoint sighted_at;  // Where enemies think that the player is. It stays behind during the victory run.
  std::uint8_t area = 0;
  std::int16_t degrees = 0;
  std::int8_t turn_rest = 0;  // Less than a degree.
  std::int32_t pace = 0;      // In this frame. Running spoils enemies' aim.

  Flags<Button> buttons;  // As the last frame left them.
  bool is_attacking = false;
  std::uint8_t attack_step = 0;
  std::int16_t attack_ticks = 0;

  std::int16_t damage_flash = 0;
  std::int16_t pickup_flash = 0;
  std::uint8_t tint = 0;  // 1 to 6 are reds, and 7 to 9 yellows.
  TilePoint last_attacker;
};

void fields(auto& archive, Kit& kit) {
  archive(kit.health, kit.ammo, kit.keys, kit.weapon, kit.best_weapon, kit.chosen_weapon);
}
void fields(auto& archive, Career& career) {
  archive(career.lives, career.score, career.next_life, career.is_invulnerable);
}
void fields(auto& archive, Face& face) { archive(face.mood, face.glance, face.ticks, face.idle_ticks); }

void fields(auto& archive, Player& player) {
  archive(player.kit, player.career, player.face, player.position, player.spot, player.sighted_at, player.area,
          player.degrees, player.turn_rest, player.pace, player.buttons, player.is_attacking, player.attack_step,
          player.attack_ticks, player.damage_flash, player.pickup_flash, player.tint, player.last_attacker);
}

}  // namespace mesquite::games::wolf
