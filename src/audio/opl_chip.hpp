// Yamaha's OPL3 FM chip, emulated by Nuked OPL3, as 18 voices of two operators each.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "formats/fm_patch.hpp"

namespace mesquite::audio {

// The chip has nothing between these.
enum class Speakers : std::uint8_t { Left = 0x10, Right = 0x20, Both = 0x30 };

// The frequency is number * 2^octave * 49716 / 2^20 Hz.
struct OplPitch {
  int number = 0;  // Ten bits.
  int octave = 0;  // Three bits.
};

class OplChip {
 public:
  static constexpr int voice_count = 18;

  explicit OplChip(int sample_rate);
  ~OplChip();

  void reset();
  // On a sounding voice, it takes effect without starting the note again.
  void set_patch(int voice, const formats::FmPatch& patch, Speakers speakers);
  // Pressing a released key starts a note.
  void set_key(int voice, OplPitch pitch, bool pressed);

  // For recordings, which know only the first nine voices and one speaker.
  void act_as_opl2();
  // A moment after the last, as on a real card, so that a key that is released and pressed again starts a new note.
  void write_in_turn(int address, int value);

  // Fills it with pairs of left and right.
  void render(std::span<float> samples);

 private:
  void write(int voice, int address, int value);
  void set_operator(int voice, int offset, const formats::FmOperator& settings);

  struct Emulator;
  std::unique_ptr<Emulator> emulator_;
  int sample_rate_;
};

}  // namespace mesquite::audio
