// Standard MIDI files, for exported music.
#pragma once

#include "base/bytes.hpp"
#include "formats/score.hpp"

namespace mesquite::formats {

// One track, at 140 ticks a second, as MUS has it.
Bytes encode_midi(const Score& score);

}  // namespace mesquite::formats
