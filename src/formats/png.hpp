// PNG files, for screenshots and exported pictures.
#pragma once

#include <cstddef>

#include "base/bytes.hpp"
#include "formats/picture.hpp"

namespace mesquite::formats {

// Row by row from the top.
struct PixelRows {
  const std::uint8_t* pixels = nullptr;
  int width = 0;
  int height = 0;
  std::size_t pitch = 0;  // In bytes.
};

// From one byte per pixel, which the file keeps as indices.
Bytes encode_indexed_png(const PixelRows& rows, const Palette& palette);

// From one native 32-bit word per pixel, 0xXXRRGGBB.
Bytes encode_rgb_png(const PixelRows& rows);

}  // namespace mesquite::formats
