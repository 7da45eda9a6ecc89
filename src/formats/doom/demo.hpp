// Doom's demo files: a header, then each player's command for each tic.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::formats::doom {

struct TicCommand {
  static constexpr std::uint8_t attack_bit = 1;
  static constexpr std::uint8_t use_bit = 2;
  static constexpr std::uint8_t change_weapon_bit = 4;
  static constexpr int weapon_shift = 3;
  // With it, the other bits mean something else, such as a pause.
  static constexpr std::uint8_t special_bit = 128;

  std::int8_t forward = 0;
  std::int8_t right = 0;
  std::int16_t turn = 0;  // The high half of an Angle.
  std::uint8_t buttons = 0;
  // The licensees added these.
  std::uint8_t gestures = 0;  // Looking, flying or jumping, packed as each game has it.
  std::uint16_t item = 0;     // To use, from the inventory.

  constexpr bool attacks() const { return (buttons & attack_bit) != 0; }
  constexpr bool uses() const { return (buttons & use_bit) != 0; }
  constexpr bool changes_weapon() const { return (buttons & change_weapon_bit) != 0; }
  constexpr int weapon() const { return buttons >> weapon_shift & 7; }
  constexpr bool is_special() const { return (buttons & special_bit) != 0; }
  constexpr bool toggles_pause() const { return is_special() && (buttons & 3) == 1; }

  friend constexpr bool operator==(TicCommand, TicCommand) = default;
};

void fields(auto& archive, TicCommand& command) {
  archive(command.forward, command.right, command.turn, command.buttons);
  archive.since(2, command.gestures, 0);
  archive.since(2, command.item, 0);
}

// A day of play.
inline constexpr std::size_t max_demo_tics = std::size_t{35} * 60 * 60 * 24;

struct Demo {
  bool long_tics = false;  // Turns keep all 16 bits, where ordinary demos keep the high 8.
  int skill = 0;           // From 0 to 4.
  int episode = 1;
  int map = 1;
  int deathmatch = 0;  // 2 also respawns items.
  bool respawn = false;
  bool fast = false;
  bool no_monsters = false;
  int console_player = 0;  // One who is present.
  std::array<bool, 4> present{};
  std::vector<TicCommand> commands;  // One per present player for each tic.

  // From the footer that later ports append, if there is one.
  std::string game;
  std::vector<std::string> mods;
  std::vector<std::string> flags;  // Those that alter the rules: "-solo-net", "-complevel 4".
};

// Also true of later ports' demos, which read_demo refuses by name.
bool looks_like_demo(ByteSpan bytes);

// Throws DataError.
Demo read_demo(const File& file, const Diagnostics& warn);
Bytes write_demo(const Demo& demo);

}  // namespace mesquite::formats::doom
