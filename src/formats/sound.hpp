// Decoded sound effects and music.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::formats {

// One channel.
struct Sound {
  int sample_rate = 0;
  std::vector<std::int16_t> samples;

  double seconds() const { return static_cast<double>(samples.size()) / sample_rate; }
};

// Music as the game stores it. The synthesiser tells the format by content.
struct Song {
  Bytes score;
  Bytes fm_instruments;  // The game's own bank for the OPL chip, if it has one.
  std::string name;      // For messages: "castle.wad: D_E1M1".
};

}  // namespace mesquite::formats
