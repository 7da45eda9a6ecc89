// Sampled sound in the common containers: WAV, FLAC, Ogg, MP3 and whatever else libsndfile reads.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

#include "base/bytes.hpp"
#include "formats/sound.hpp"

namespace mesquite::formats {

inline constexpr int min_sample_rate = 1000;
inline constexpr int max_sample_rate = 384'000;
inline constexpr int max_recording_channels = 8;
// For a sound that is held decoded: six minutes at 44.1 kHz.
inline constexpr std::size_t max_sound_samples = std::size_t{1} << 24;

// Decodes as it is read.
class Recording {
 public:
  // Borrows the bytes. Throws DataError.
  Recording(ByteSpan bytes, std::string_view where);
  ~Recording();

  int sample_rate() const;
  // As the header claims.
  std::size_t frame_count() const;

  // Fills it with pairs of left and right, from -1 to 1. Returns how many values there were: fewer at the end.
  std::size_t read(std::span<float> samples);
  void rewind();

 private:
  struct Decoder;
  std::unique_ptr<Decoder> decoder_;
};

// The whole recording, mixed down to one channel. Throws DataError.
Sound decode_recording(ByteSpan bytes, std::string_view where);

// Throws DataError for what is outside the limits above.
void check_sample_rate(int sample_rate, std::string_view where);
void check_sound_length(std::size_t sample_count, std::string_view where);

}  // namespace mesquite::formats
