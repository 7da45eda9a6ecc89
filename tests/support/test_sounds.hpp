// Small sound and music files, built in memory.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::test {

std::vector<std::int16_t> sine_wave(double frequency, double amplitude, double seconds, int sample_rate);

// Of 16-bit samples, which alternate between the channels.
Bytes wav_file(std::span<const std::int16_t> samples, int sample_rate, int channels = 1);

// Each track is given without its chunk's header.
Bytes midi_file(const std::vector<Bytes>& tracks, int division);

// The events follow a header that lists no instruments.
Bytes mus_file(const Bytes& events);

}  // namespace mesquite::test
