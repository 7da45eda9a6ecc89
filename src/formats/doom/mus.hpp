// MUS, the compact form of MIDI that Doom's sound library plays: one track, at 140 ticks a second.
#pragma once

#include <string_view>

#include "base/bytes.hpp"
#include "formats/score.hpp"

namespace mesquite::formats::doom {

bool is_mus(ByteSpan bytes);

// Throws DataError.
Score read_mus(ByteSpan bytes, std::string_view where);

// MUS has its drums on channel 15. Exchanging that with MIDI's converts in either direction.
constexpr int exchange_drum_channel(int channel) {
  return channel == 15 ? percussion_channel : channel == percussion_channel ? 15 : channel;
}

}  // namespace mesquite::formats::doom
