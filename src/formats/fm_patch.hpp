// The timbre of one voice of the OPL chip (AdLib, Sound Blaster), in the values that its registers take.
#pragma once

#include <cstdint>

namespace mesquite::formats {

inline constexpr int fm_silence = 63;  // The greatest attenuation. A step is 0.75 dB.

struct FmOperator {
  std::uint8_t character = 0;  // Tremolo, vibrato, whether it sustains, and the multiple of the note's frequency.
  std::uint8_t attack_decay = 0;
  std::uint8_t sustain_release = 0;
  std::uint8_t waveform = 0;
  std::uint8_t key_scaling = 0;  // In the top two bits.
  std::uint8_t attenuation = 0;
};

struct FmPatch {
  FmOperator modulator;
  FmOperator carrier;
  std::uint8_t connection = 0;  // Feedback, above the bit that is tested below.

  // The modulator is heard beside the carrier, rather than shaping it.
  bool is_additive() const { return (connection & 1) != 0; }
};

}  // namespace mesquite::formats
