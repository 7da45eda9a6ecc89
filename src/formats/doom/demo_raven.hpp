// The demo files of Heretic and Hexen. They have no version, and nothing but their shape tells the two apart.
#pragma once

#include "formats/doom/demo.hpp"

namespace mesquite::formats::doom {

// Hexen's has a class for each player. Its four-level demo seats four, and the full game eight.
enum class RavenFormat : std::uint8_t { Heretic, HexenForFour, HexenForEight };

struct RavenDemo {
  bool long_tics = false;
  int skill = 0;
  int episode = 1;
  int map = 1;
  bool respawn = false;
  bool no_monsters = false;
  std::array<bool, 8> present{};
  std::array<std::uint8_t, 8> classes{};  // From 0 to 2.
  std::vector<TicCommand> commands;       // One per present player for each tic.

  // From the footer, as in Doom's.
  std::string game;
  std::vector<std::string> mods;
  std::vector<std::string> flags;
};

bool has_raven_header(ByteSpan bytes);
// Those whose header it has, and in which its commands end at the marker. There can be two: a fighter's demo of the
// full Hexen has just the bytes of one of Heretic that starts with two idle tics.
std::vector<RavenFormat> raven_formats_of(ByteSpan bytes);

// Throws DataError.
RavenDemo read_raven_demo(const File& file, RavenFormat format, const Diagnostics& warn);
Bytes write_raven_demo(const RavenDemo& demo, RavenFormat format);

}  // namespace mesquite::formats::doom
