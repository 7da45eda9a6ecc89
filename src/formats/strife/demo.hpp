// Strife's demo files: a header, then six bytes for each tic.
#pragma once

#include <cstdint>
#include <vector>

#include "base/flags.hpp"
#include "formats/doom/demo.hpp"

namespace mesquite::formats::strife {

enum class Extra : std::uint8_t {
  LookUp = 1,
  LookDown = 2,
  LookAhead = 4,
  UseItem = 8,
  DropItem = 16,
  Jump = 32,
  // The original leaves this bit unused, and answers through a menu that its demos know nothing of.
  Reply = 64,
  Heal = 128,
};

struct TicCommand {
  doom::TicCommand basic;
  Flags<Extra> extras;
  std::uint8_t argument = 0;  // The low byte of an item's sprite number, or a reply counted from 0.

  friend constexpr bool operator==(TicCommand, TicCommand) = default;
};

void fields(auto& archive, TicCommand& command) { archive(command.basic, command.extras, command.argument); }

struct Demo {
  int skill = 0;  // From 0 to 4.
  int map = 1;
  bool respawn = false;
  bool fast = false;
  bool no_monsters = false;
  std::vector<TicCommand> commands;
};

bool looks_like_demo(ByteSpan bytes);

// Throws DataError, as for a demo of a network game.
Demo read_demo(const File& file, const Diagnostics& warn);
Bytes write_demo(const Demo& demo);

}  // namespace mesquite::formats::strife
