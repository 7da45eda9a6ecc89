// The chunks of AUDIOT: effects for the PC speaker and the AdLib, and IMF music. Each throws DataError.
#pragma once

#include <string>

#include "base/bytes.hpp"
#include "formats/sound.hpp"

namespace mesquite::formats::wolf {

inline constexpr int effect_ticks_per_second = 140;
inline constexpr std::size_t max_effect_ticks = 60 * effect_ticks_per_second;

// An AdLib effect's recording goes on this long after its last note, to let that die away.
inline constexpr double adlib_release_seconds = 0.5;

// A higher one interrupts a lower. Both kinds of effect have it.
int read_priority(ByteSpan chunk, const std::string& where);

Beeps read_speaker_effect(ByteSpan chunk, const std::string& where);
FmRecording read_adlib_effect(ByteSpan chunk, const std::string& where);
FmRecording read_imf(ByteSpan chunk, const std::string& where);

}  // namespace mesquite::formats::wolf
