#include "render/software/surface_writer.hpp"

#include <algorithm>
#include <cstring>

namespace mesquite::render::software {
namespace {

constexpr formats::Palette all_black{};

formats::Colour colour_of(std::uint32_t word) {
  return {static_cast<std::uint8_t>(word >> 16), static_cast<std::uint8_t>(word >> 8), static_cast<std::uint8_t>(word)};
}

}  // namespace

SurfaceWriter::SurfaceWriter(const Surface& surface, const formats::Palette* palette)
    : rows_{surface.pixels, static_cast<std::ptrdiff_t>(surface.pitch)},
      format_(surface.format),
      palette_(palette != nullptr ? *palette : all_black) {
  if (format_ == PixelFormat::Grey8) std::ranges::transform(palette_, greys_.begin(), luma_of);
  if (format_ == PixelFormat::Xrgb32) colours_.set(palette_);
}

bool SurfaceWriter::fits_cache(int height) const { return rows_.stride * height <= std::ptrdiff_t{256} * 1024; }

void SurfaceWriter::prefetch(Rect pixels) const {
  const int size = pixels.columns.size() * static_cast<int>(pixel_size(format_));
  for (int y = pixels.rows.first; y < pixels.rows.end; ++y) {
    const std::uint8_t* const row = rows_from(pixels.columns.first, y).pixels;
    for (int x = 0; x < size + cache_line - 1; x += cache_line) __builtin_prefetch(row + std::min(x, size - 1), 1, 2);
  }
}

void SurfaceWriter::expect(Rect pixels) const {
  if (fits_cache(pixels.rows.end)) prefetch(pixels);
}

void SurfaceWriter::write(const Strip& strip, LineBuffer& scratch) const {
  const auto [columns, rows] = strip.bounds();
  const bool indexed = format_ == PixelFormat::Indexed8;
  const Lines<std::uint8_t> out = rows_from(columns.first, 0);
  const Lines<std::uint8_t> band = scratch.reshape(tile_lines, columns.size());
  const int height = std::min(tile_lines, rows.end);
  for (int next = 0; next < rows.end; next += height) {
    const int top = std::min(next, rows.end - height);
    strip.kernels().transpose(strip.columns_from(columns.first, top), indexed ? out.from(top, 0) : band, columns.size(),
                              height);
    // A strip's rows are too short and far apart for the processor to foresee.
    if (!fits_cache(rows.end)) prefetch({columns, Interval{top + height, top + 2 * height} & rows});
    if (!indexed) write(band.from(next - top, 0), {columns, {next, top + height}}, *strip.kernels().rows);
  }
}

void SurfaceWriter::write(Lines<const std::uint8_t> indices, Rect pixels, const RowKernels& kernels) const {
  const auto [columns, rows] = pixels;
  const Lines<std::uint8_t> out = rows_from(columns.first, rows.first);
  if (format_ == PixelFormat::Rgb24) return kernels.to_rgb(indices, out, rows.size(), columns.size(), palette_);
  if (format_ == PixelFormat::Grey8) return kernels.to_bytes(indices, out, rows.size(), columns.size(), greys_);
  if (format_ == PixelFormat::Xrgb32) return kernels.to_words(indices, out, rows.size(), columns.size(), colours_);
  for (int line = 0; line < rows.size(); ++line) std::copy_n(indices[line], columns.size(), out[line]);
}

void SurfaceWriter::write(std::span<const std::uint32_t> colours, int x, int y) const {
  std::uint8_t* pixel = rows_from(x, y).pixels;
  if (format_ == PixelFormat::Xrgb32) {
    std::memcpy(pixel, colours.data(), colours.size_bytes());
  } else if (format_ == PixelFormat::Grey8) {
    for (const std::uint32_t word : colours) *pixel++ = luma_of(colour_of(word));
  } else {
    for (const std::uint32_t word : colours)
      for (const int shift : {16, 8, 0}) *pixel++ = static_cast<std::uint8_t>(word >> shift);
  }
}

void SurfaceWriter::fill(Rect pixels, std::uint8_t index) const {
  for (int y = pixels.rows.first; y < pixels.rows.end; ++y) {
    for (int x = pixels.columns.first; x < pixels.columns.end; ++x)
      std::memcpy(rows_[y] + x * sizeof(std::uint32_t), &colours_.words[index], sizeof(std::uint32_t));
  }
}

}  // namespace mesquite::render::software
