// WAV files, for exported sounds.
#pragma once

#include <cstdint>
#include <span>

#include "base/bytes.hpp"

namespace mesquite::formats {

// The channels come in turn. Throws std::runtime_error if the rate or the number of channels is absurd.
Bytes encode_wav(std::span<const std::int16_t> samples, int sample_rate, int channels = 1);

}  // namespace mesquite::formats
