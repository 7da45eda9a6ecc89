#include "render/software/surface_writer.hpp"

#include <algorithm>
#include <cstring>

namespace mesquite::render::software {

SurfaceWriter::SurfaceWriter(const Surface& surface, const formats::Palette* palette)
    : rows_{surface.pixels, static_cast<std::ptrdiff_t>(surface.pitch)}, format_(surface.format) {
  if (format_ != PixelFormat::Xrgb32) return;
  std::ranges::transform(palette != nullptr ? *palette : formats::Palette{}, colours_.begin(),
                         [](formats::Colour c) { return 0xFF00'0000U | c.red << 16 | c.green << 8 | c.blue; });
}

void SurfaceWriter::write(const Strip& strip, LineBuffer& scratch) const {
  const auto [columns, rows] = strip.bounds();
  const auto transpose = strip.kernels().transpose;
  if (format_ == PixelFormat::Indexed8) {
    transpose(strip.columns_from(columns.first, 0), rows_.from(0, columns.first), columns.size(), rows.end);
    return;
  }
  constexpr int band_height = 16;
  const Lines<std::uint8_t> band = scratch.reshape(band_height, columns.size());
  for (int top = 0; top < rows.end; top += band_height) {
    const int height = std::min(band_height, rows.end - top);
    transpose(strip.columns_from(columns.first, top), band, columns.size(), height);
    for (int y = 0; y < height; ++y)
      expand(band[y], columns.size(), rows_[top + y] + columns.first * sizeof(std::uint32_t));
  }
}

// No vector kernel: gathers are slower than this on many processors, and writing to memory takes longer than either.
void SurfaceWriter::expand(const std::uint8_t* indices, int count, std::uint8_t* pixels) const {
#pragma GCC unroll 8
  for (int i = 0; i < count; ++i)
    std::memcpy(pixels + i * sizeof(std::uint32_t), &colours_[indices[i]], sizeof(std::uint32_t));
}

}  // namespace mesquite::render::software
