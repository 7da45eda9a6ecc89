// The wavering of the picture under water. Rows sway sideways, and columns up and down.
#pragma once

#include <cstdint>
#include <vector>

#include "render/software/strip.hpp"

namespace mesquite::render::software::lightmap {

class Warp {
 public:
  void begin_frame(const scene::Viewport& viewport, double time);

  // All of it is to be drawn before any of the wavering one.
  Lines<std::uint8_t> still_picture() const { return still_; }

  // `pixels` begin with the first of the rows.
  void draw(Interval rows, Lines<std::uint8_t> pixels) const;

 private:
  LineBuffer buffer_;
  Lines<std::uint8_t> still_;
  std::vector<std::uint32_t> row_sways_;
  std::vector<std::uint32_t> column_sways_;
  // Where in the still picture a swayed row or column is. It is stretched a little, so that none falls outside.
  std::vector<std::uint32_t> row_offsets_;
  std::vector<std::uint32_t> column_offsets_;
};

}  // namespace mesquite::render::software::lightmap
