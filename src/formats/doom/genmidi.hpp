// GENMIDI: the General MIDI instruments, as settings for the OPL chip.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/bytes.hpp"
#include "formats/fm_patch.hpp"

namespace mesquite::formats::doom {

struct FmLayer {
  FmPatch patch;
  int transposition = 0;  // In semitones.
};

struct FmInstrument {
  std::array<FmLayer, 2> layers;
  bool has_second_layer = false;
  int second_layer_detuning = 0;  // In 32nds of a semitone.
  std::optional<int> fixed_note;  // Sounded whichever key is played.
};

struct FmBank {
  static constexpr int first_drum_key = 35;

  std::array<FmInstrument, 128> melodic;
  std::array<FmInstrument, 47> drums;
};

// Throws DataError.
FmBank read_genmidi(ByteSpan bytes, std::string_view where);

}  // namespace mesquite::formats::doom
