// The last step: turns a finished strip's columns into the caller's rows, in the caller's pixel format.
#pragma once

#include <cstdint>
#include <span>

#include "formats/picture.hpp"
#include "render/software/strip.hpp"
#include "render/surface.hpp"

namespace mesquite::render::software {

// By Rec. 601, to the nearest.
constexpr std::uint8_t luma_of(formats::Colour colour) {
  return static_cast<std::uint8_t>((19595 * colour.red + 38470 * colour.green + 7471 * colour.blue + 32768) >> 16);
}

// Threads may write different pixels at once.
class SurfaceWriter {
 public:
  // It borrows the palette. Without one, all colours are black.
  SurfaceWriter(const Surface& surface, const formats::Palette* palette);

  // If the picture is small, starts to fetch these pixels, so that they are in the cache once they have been drawn.
  void expect(Rect pixels) const;
  // Each thread has its own scratch.
  void write(const Strip& strip, LineBuffer& scratch) const;
  // `indices` begin with the first of the pixels.
  void write(Lines<const std::uint8_t> indices, Rect pixels, const RowKernels& kernels) const;
  // From that pixel to the right, as 0xFFRRGGBB. The surface is not indexed.
  void write(std::span<const std::uint32_t> colours, int x, int y) const;
  // Of a 32-bit surface.
  void fill(Rect pixels, std::uint8_t index) const;

 private:
  Lines<std::uint8_t> rows_from(int x, int y) const { return rows_.from(y, x * static_cast<int>(pixel_size(format_))); }
  bool fits_cache(int height) const;
  void prefetch(Rect pixels) const;

  Lines<std::uint8_t> rows_;
  PixelFormat format_;
  const formats::Palette& palette_;
  // Only the format's own is filled.
  WordPalette colours_;
  formats::ColourMap greys_;
};

}  // namespace mesquite::render::software
