#include "formats/recording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include <fmt/core.h>
#include <sndfile.h>

#include "base/error.hpp"

namespace mesquite::formats {
namespace {

constexpr std::string_view remedy = "Export it again from a sound editor, as WAV, FLAC or Ogg Vorbis.";
constexpr std::size_t frames_per_read = 256;

// Bytes in memory, behind the callbacks that libsndfile reads through.
struct MemoryFile {
  ByteSpan bytes;
  sf_count_t position = 0;

  static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
  static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int origin, void* self) {
    const sf_count_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? tell(self) : size(self);
    return of(self).position = from + std::clamp(offset, -from, size(self) - from);
  }
  static sf_count_t read(void* out, sf_count_t wanted, void* self) {
    MemoryFile& file = of(self);
    const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, size(self) - file.position);
    std::copy_n(file.bytes.begin() + file.position, count, static_cast<std::uint8_t*>(out));
    file.position += count;
    return count;
  }
};

// Files of floating-point samples can hold anything.
float in_range(float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F); }

}  // namespace

struct Recording::Decoder {
  MemoryFile memory;
  SF_INFO info{};
  std::unique_ptr<SNDFILE, decltype(&sf_close)> file{nullptr, sf_close};
};

Recording::Recording(ByteSpan bytes, std::string_view where) : decoder_(std::make_unique<Decoder>()) {
  SF_VIRTUAL_IO callbacks{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
  decoder_->memory.bytes = bytes;
  decoder_->file.reset(sf_open_virtual(&callbacks, SFM_READ, &decoder_->info, &decoder_->memory));
  if (!decoder_->file) throw DataError(where, "it is damaged, or not a kind of sound that can be played", remedy);
  check_sample_rate(sample_rate(), where);
  if (const int channels = decoder_->info.channels; channels > max_recording_channels) {
    throw DataError(where, fmt::format("it has {} channels, and the limit is {}", channels, max_recording_channels),
                    "Mix it down to stereo.");
  }
}

Recording::~Recording() = default;

int Recording::sample_rate() const { return decoder_->info.samplerate; }

std::size_t Recording::frame_count() const { return decoder_->info.frames; }

std::size_t Recording::read(std::span<float> samples) {
  const int channels = decoder_->info.channels;
  const int right_channel = std::min(1, channels - 1);
  std::array<float, frames_per_read * max_recording_channels> frames;
  std::size_t filled = 0;
  while (const std::size_t wanted = std::min(frames_per_read, (samples.size() - filled) / 2)) {
    const sf_count_t count = sf_readf_float(decoder_->file.get(), frames.data(), wanted);
    if (count <= 0) break;
    for (sf_count_t i = 0; i < count; ++i) {
      samples[filled++] = in_range(frames[i * channels]);
      samples[filled++] = in_range(frames[i * channels + right_channel]);
    }
  }
  return filled;
}

void Recording::rewind() { sf_seek(decoder_->file.get(), 0, SEEK_SET); }

Sound decode_recording(ByteSpan bytes, std::string_view where) {
  Recording recording(bytes, where);
  // A stream that was cut short does not know its length.
  if (recording.frame_count() != SF_COUNT_MAX) check_sound_length(recording.frame_count(), where);

  Sound sound{.sample_rate = recording.sample_rate()};
  std::array<float, 2 * frames_per_read> pairs;
  while (const std::size_t count = recording.read(pairs)) {
    for (std::size_t i = 0; i < count; i += 2) {
      const float mean = (pairs[i] + pairs[i + 1]) / 2;
      sound.samples.push_back(static_cast<std::int16_t>(std::min(mean * 32768, 32767.0F)));
    }
    check_sound_length(sound.samples.size(), where);
  }
  return sound;
}

void check_sample_rate(int sample_rate, std::string_view where) {
  if (sample_rate >= min_sample_rate && sample_rate <= max_sample_rate) return;
  throw DataError(
      where, fmt::format("its sample rate is {} Hz, outside {} to {}", sample_rate, min_sample_rate, max_sample_rate),
      remedy);
}

void check_sound_length(std::size_t sample_count, std::string_view where) {
  if (sample_count <= max_sound_samples) return;
  throw DataError(where, fmt::format("it is longer than the limit of {} samples", max_sound_samples),
                  "Shorten it, or lower its sample rate.");
}

}  // namespace mesquite::formats
