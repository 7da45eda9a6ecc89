// RoQ videos: pictures built from codebooks and from the picture before, and sound as differences.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::quake3 {

inline constexpr int max_video_side = 2048;
inline constexpr int video_sample_rate = 22'050;
inline constexpr std::size_t max_video_samples = 1 << 26;  // 25 minutes. The rest is silent.

// Decodes as it is played.
class Video {
 public:
  // Throws DataError unless it has a picture. A file that is cut short plays as far as it goes.
  explicit Video(File file);
  ~Video();

  int width() const;
  int height() const;
  int frames_per_second() const;
  int frame_count() const;

  // Red, green, blue and 255, row by row from the top, until the next call. Each frame is built on those before, so
  // going back starts again from the first. A number that it does not have gives the nearest.
  ByteSpan frame(std::int64_t number);
  // All of its sound, in pairs of left and right. Empty if it has none.
  std::vector<std::int16_t> sound() const;

 private:
  struct Decoder;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace mesquite::formats::quake3
