// Standard MIDI files of formats 0 and 1, bare or inside a RIFF wrapper (.rmi).
#pragma once

#include <string_view>

#include "base/bytes.hpp"
#include "formats/score.hpp"

namespace mesquite::formats {

bool is_midi(ByteSpan bytes);

// Merges the tracks and applies the tempo. System-exclusive messages are left out. Throws DataError.
Score read_midi(ByteSpan bytes, std::string_view where);

}  // namespace mesquite::formats
