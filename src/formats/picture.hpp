// Paletted pictures, as every software-rendered game's art decodes to.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::formats {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

using Palette = std::array<Colour, 256>;
// Replaces one palette index by another: a light level, or a player's colours.
using ColourMap = std::array<std::uint8_t, 256>;

// Stored by columns, each a list of opaque runs from the top down.
struct Picture {
  struct Run {
    std::uint16_t top = 0;
    std::uint16_t length = 0;
    std::uint32_t first_pixel = 0;
  };

  int width = 0;
  int height = 0;
  // The point that is placed where the picture is drawn, from its top left corner.
  int origin_x = 0;
  int origin_y = 0;
  std::vector<std::uint32_t> column_starts;  // Into `runs`; width + 1 of them.
  std::vector<Run> runs;
  Bytes pixels;

  std::span<const Run> column(int x) const {
    return std::span(runs).subspan(column_starts[x], column_starts[x + 1] - column_starts[x]);
  }
};

// From `width * height` indices, row by row. Pixels of the `transparent` index, if it is one, are left out.
Picture picture_from_rows(ByteSpan rows, int width, int height, int transparent = -1);

}  // namespace mesquite::formats
