// What the mixer draws samples from.
#pragma once

#include <array>
#include <cstddef>

namespace mesquite::audio {

// Sound is made a block at a time, however it is asked for. A block, about 5 ms, is also the length of a fade.
inline constexpr std::size_t block_frames = 256;
using Block = std::array<float, 2 * block_frames>;  // Left, right, left, right.

// Made on any thread, and then read by the mixing thread alone.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  // Fills the whole block, at the mixer's rate. Returns false if only silence would follow it.
  virtual bool read(Block& block) = 0;
  // Multiplies the pitch from now on, if it is a source that can.
  virtual void bend(float /*factor*/) {}
};

}  // namespace mesquite::audio
