// PNG files, for screenshots and exported pictures.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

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
Bytes encode_indexed_png(const PixelRows& rows, const Palette& palette, std::optional<std::uint8_t> clear = {});

// From one native 32-bit word per pixel, 0xXXRRGGBB.
Bytes encode_rgb_png(const PixelRows& rows);

// From red, green, blue and alpha bytes. The file has no alpha if all is opaque.
Bytes encode_rgba_png(const PixelRows& rows);

// From one native 16-bit word per pixel.
Bytes encode_grey16_png(const PixelRows& rows);

// Notes the point that a sprite stands on, in the chunk that Doom's editors and ports read: grAb.
void add_png_origin(Bytes& png, int x, int y);

}  // namespace mesquite::formats
