// The wavering of the picture under water. Rows sway sideways, and columns up and down.
#pragma once

#include <cstdint>
#include <vector>

#include "render/software/kernels.hpp"

namespace mesquite::render::software::lightmap {

class Warp {
 public:
  // `stride` leads from a row of the still picture to the next.
  void begin_frame(const scene::Viewport& viewport, double time, std::size_t stride);

  // All of `still` has been drawn. `pixels` begin with the first of the rows.
  template <class Pixel>
  void draw(const Pixel* still, Interval rows, Lines<Pixel> pixels) const {
    for (int y = rows.first; y < rows.end; ++y) {
      const std::uint32_t* row_offsets = &row_offsets_[y];
      const std::uint32_t* column_offset = &column_offsets_[row_sways_[y]];
      Pixel* pixel = pixels[y - rows.first];
#pragma GCC unroll 4
      for (const std::uint32_t sway : column_sways_) *pixel++ = still[row_offsets[sway] + *column_offset++];
    }
  }

 private:
  std::vector<std::uint32_t> row_sways_;
  std::vector<std::uint32_t> column_sways_;
  // Where in the still picture a swayed row or column is. It is stretched a little, so that none falls outside.
  std::vector<std::uint32_t> row_offsets_;
  std::vector<std::uint32_t> column_offsets_;
};

}  // namespace mesquite::render::software::lightmap
