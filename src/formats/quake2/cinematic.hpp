// .cin videos: whole paletted pictures, each Huffman coded by the pixel before, with their sound between them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/files.hpp"
#include "formats/picture.hpp"

namespace mesquite::formats::quake2 {

inline constexpr int max_cinematic_side = 2048;

// Frames are decoded when they are asked for, in any order and on any thread.
class Cinematic {
 public:
  static constexpr int frames_per_second = 14;

  // Throws DataError unless it has a frame. A file that is cut short plays as far as it goes.
  explicit Cinematic(File file);

  int width() const { return width_; }
  int height() const { return height_; }
  std::size_t frame_count() const { return frames_.size(); }

  // Palette indices, row by row. What a damaged frame lacks is zero.
  Bytes picture(std::size_t frame) const;
  Palette palette(std::size_t frame) const;

  int sample_rate() const { return sample_rate_; }
  int channels() const { return channels_; }  // 1 or 2, or 0 if it is silent.
  // All of it, with the channels in turn.
  std::vector<std::int16_t> sound() const;

 private:
  struct Frame {
    ByteSpan palette;
    ByteSpan code;
    ByteSpan sound;
  };

  // Numbers below 256 are pixels, and the rest are forks.
  struct Tree {
    std::uint16_t root = 0;
    std::array<std::array<std::uint16_t, 2>, 255> forks{};
  };

  static Tree grow_tree(ByteSpan counts);

  File file_;
  int width_ = 0;
  int height_ = 0;
  int sample_rate_ = 0;
  int sample_size_ = 0;
  int channels_ = 0;
  std::vector<Tree> trees_;  // For each value of the pixel before.
  std::vector<Frame> frames_;
};

}  // namespace mesquite::formats::quake2
