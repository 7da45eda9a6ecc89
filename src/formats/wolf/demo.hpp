// Wolfenstein 3D's demos: a map, then three bytes for each frame of four ticks.
#pragma once

#include <cstdint>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::formats::wolf {

inline constexpr int ticks_per_demo_frame = 4;
// The length has 16 bits, so a demo holds under 21 minutes.
inline constexpr std::size_t max_demo_frames = (0xffff - 4) / 3;

struct DemoFrame {
  std::uint8_t buttons = 0;
  std::int8_t turn = 0;  // For each tick. Positive is right, and backwards.
  std::int8_t move = 0;

  friend bool operator==(DemoFrame, DemoFrame) = default;
};

struct Demo {
  int map = 0;
  // From 0. The original plays all demos on the hardest skill, 3. Its header has a byte to spare, and there Mesquite
  // notes any other.
  int skill = 3;
  std::vector<DemoFrame> frames;
};

// It has no signature, but it states its length. Less is asked of one whose name promises a demo.
bool looks_like_demo(ByteSpan head, bool may_go_on, bool is_named_so);

// Throws DataError.
Demo read_demo(const File& file);
// Frames past the limit are left out.
Bytes write_demo(const Demo& demo);

}  // namespace mesquite::formats::wolf
