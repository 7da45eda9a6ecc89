// The last step: turns a finished strip's columns into the caller's rows, in the caller's pixel format.
#pragma once

#include <array>
#include <cstdint>

#include "formats/picture.hpp"
#include "render/software/strip.hpp"
#include "render/surface.hpp"

namespace mesquite::render::software {

class SurfaceWriter {
 public:
  // Without a palette, 32-bit pixels are black.
  SurfaceWriter(const Surface& surface, const formats::Palette* palette);

  // Threads may write different strips at once, each with its own scratch.
  void write(const Strip& strip, LineBuffer& scratch) const;
  // Of a 32-bit surface.
  void fill(Rect pixels, std::uint8_t index) const;

 private:
  void expand(const std::uint8_t* indices, int count, std::uint8_t* pixels) const;

  Lines<std::uint8_t> rows_;
  PixelFormat format_;
  std::array<std::uint32_t, 256> colours_;
};

}  // namespace mesquite::render::software
