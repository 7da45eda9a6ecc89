#include "support/test_sounds.hpp"

#include <cmath>
#include <numbers>

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

void write_big_endian(ByteWriter& out, std::size_t value, int size) {
  while (size-- > 0) out.u8(value >> (8 * size));
}

}  // namespace

std::vector<std::int16_t> sine_wave(double frequency, double amplitude, double seconds, int sample_rate) {
  std::vector<std::int16_t> samples(std::lround(seconds * sample_rate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double phase = 2 * std::numbers::pi * frequency * static_cast<double>(i) / sample_rate;
    samples[i] = static_cast<std::int16_t>(std::lround(32767 * amplitude * std::sin(phase)));
  }
  return samples;
}

Bytes wav_file(std::span<const std::int16_t> samples, int sample_rate, int channels) {
  ByteWriter out;
  out.append(bytes_of("RIFF")).u32(36 + samples.size_bytes()).append(bytes_of("WAVEfmt ")).u32(16);
  out.u16(1).u16(channels).u32(sample_rate).u32(sample_rate * channels * 2).u16(channels * 2).u16(16);
  out.append(bytes_of("data")).u32(samples.size_bytes());
  for (const std::int16_t sample : samples) out.u16(sample);
  return out.release();
}

Bytes midi_file(const std::vector<Bytes>& tracks, int division) {
  ByteWriter out;
  out.append(bytes_of("MThd"));
  write_big_endian(out, 6, 4);
  write_big_endian(out, tracks.size() > 1 ? 1 : 0, 2);
  write_big_endian(out, tracks.size(), 2);
  write_big_endian(out, division, 2);
  for (const Bytes& track : tracks) {
    out.append(bytes_of("MTrk"));
    write_big_endian(out, track.size(), 4);
    out.append(track);
  }
  return out.release();
}

Bytes mus_file(const Bytes& events) {
  constexpr int header_size = 16;
  ByteWriter out;
  out.append(bytes_of("MUS\x1a")).u16(events.size()).u16(header_size).u32(0).u32(0).append(events);
  return out.release();
}

}  // namespace mesquite::test
