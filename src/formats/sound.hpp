// Decoded sound effects and music.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "formats/fm_recording.hpp"

namespace mesquite::formats {

// For the PC speaker: a square wave's pitch in each tick, or zero for silence.
struct Beeps {
  int ticks_per_second = 1;
  std::vector<float> hertz;
};

// One channel. A game may have it for several devices, and the mixer chooses.
struct Sound {
  int sample_rate = 0;
  std::vector<std::int16_t> samples;
  FmRecording fm;
  Beeps beeps;
  std::optional<std::size_t> loop_start;  // The samples go on from here for ever, if it is one of them.

  // On whichever device it lasts longest.
  double seconds() const {
    return std::max({samples.empty() ? 0 : static_cast<double>(samples.size()) / sample_rate, fm.seconds(),
                     static_cast<double>(beeps.hertz.size()) / beeps.ticks_per_second});
  }
};

// Music as the game stores it. The synthesiser tells the format by content.
struct Song {
  Bytes score;
  Bytes fm_instruments;  // The game's own bank for the OPL chip, if it has one.
  std::string name;      // For messages: "castle.wad: D_E1M1".
  FmRecording fm;        // In place of a score.
};

}  // namespace mesquite::formats
