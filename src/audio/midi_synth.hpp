// Anything that turns MIDI messages into sound.
#pragma once

#include <span>

#include "formats/score.hpp"

namespace mesquite::audio {

class MidiSynth {
 public:
  MidiSynth() = default;
  MidiSynth(const MidiSynth&) = delete;
  MidiSynth& operator=(const MidiSynth&) = delete;
  virtual ~MidiSynth() = default;

  // Silent at once, and with every channel as it was at first.
  virtual void reset() = 0;
  virtual void send(formats::MidiMessage message) = 0;
  // Fills it with pairs of left and right.
  virtual void render(std::span<float> samples) = 0;
};

}  // namespace mesquite::audio
