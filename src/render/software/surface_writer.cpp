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
  const bool indexed = format_ == PixelFormat::Indexed8;
  const auto pixel_size = static_cast<int>(render::pixel_size(format_));
  const Lines<std::uint8_t> out = rows_.from(0, columns.first * pixel_size);
  const Lines<std::uint8_t> band = scratch.reshape(tile_length, columns.size());
  // A strip's rows are too short and far apart for the processor to foresee.
  const auto prefetch = [&, size = columns.size() * pixel_size, end = rows.end](int y) {
    if (y >= end) return;
    for (int x = 0; x < size + cache_line - 1; x += cache_line)
      __builtin_prefetch(out[y] + std::min(x, size - 1), 1, 2);
  };

  const int height = std::min(tile_length, rows.end);
  for (int next = 0; next < rows.end; next += height) {
    const int top = std::min(next, rows.end - height);
    strip.kernels().transpose(strip.columns_from(columns.first, top), indexed ? out.from(top, 0) : band, columns.size(),
                              height);
    for (int y = top; y < top + height; ++y) {
      prefetch(y + height);
      if (!indexed) expand(band[y - top], columns.size(), out[y]);
    }
  }
}

void SurfaceWriter::fill(Rect pixels, std::uint8_t index) const {
  for (int y = pixels.rows.first; y < pixels.rows.end; ++y) {
    for (int x = pixels.columns.first; x < pixels.columns.end; ++x)
      std::memcpy(rows_[y] + x * sizeof(std::uint32_t), &colours_[index], sizeof(std::uint32_t));
  }
}

// No vector kernel: gathers are slower than this on many processors, and writing to memory takes longer than either.
void SurfaceWriter::expand(const std::uint8_t* indices, int count, std::uint8_t* pixels) const {
#pragma GCC unroll 8
  for (int i = 0; i < count; ++i)
    std::memcpy(pixels + i * sizeof(std::uint32_t), &colours_[indices[i]], sizeof(std::uint32_t));
}

}  // namespace mesquite::render::software
