// The loops that touch every pixel. Each instruction set has its own, and all give the plain ones' pixels.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "formats/picture.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/flat_texture.hpp"

namespace mesquite::render::software {

namespace lightmap {
struct RunKernels;
}
namespace sector {
struct MaskedColumns;
struct WallColumns;
struct WallKernels;
}  // namespace sector

// The widest vector, in pixels. Kernels may read this far past the end of a column or span, and write it back.
inline constexpr int vector_slack = 32;

// What is transposed at once.
inline constexpr int tile_lines = 32;
inline constexpr int tile_length = 16;

// Pixels down the screen from texels down a texture. Pixel `i` shows texel
// `min((position + i * step) >> fraction_bits & mask, last)`.
struct Column {
  static constexpr int fraction_bits = 20;
  static constexpr std::uint16_t widest_mask = 0xFFF;

  std::uint8_t* pixels = nullptr;
  const std::uint8_t* texels = nullptr;       // With scene::texel_padding after the last.
  const formats::ColourMap* light = nullptr;  // Null leaves the colours as they are.
  std::uint32_t position = 0;
  std::uint32_t step = 0;
  std::uint16_t count = 0;
  std::uint16_t width = 1;           // It is repeated in this many adjacent columns.
  std::uint16_t mask = widest_mask;  // One less than a power of two, and at least 127.
  std::uint16_t last = 0;
  std::uint16_t colour_count = 256;  // Texels are below it.
};

// A whole column of a tile world: plain ceiling, part of a wall's 64 texels, and plain floor. Row `wall.first + i`
// shows texel `(position + i * step) >> Column::fraction_bits`.
struct Slice {
  const std::uint8_t* texels = nullptr;  // With scene::texel_padding after the last.
  Interval wall;                         // Within the backdrop's rows, and not the wrong way round.
  std::uint32_t position = 0;
  std::uint32_t step = 0;
};

struct Backdrop {
  Interval rows;
  std::uint8_t ceiling_colour = 0;
  std::uint8_t floor_colour = 0;
};

// A line across a flat of 64 by 64 texels. The top six bits of a coordinate number the texel, so it wraps for free.
struct FlatLine {
  static constexpr int fraction_bits = 26;

  std::uint32_t u = 0;
  std::uint32_t v = 0;
  std::uint32_t u_step = 0;
  std::uint32_t v_step = 0;
};

// Pixels across the screen from texels along a FlatLine.
struct Span {
  std::uint8_t* pixels = nullptr;
  const scene::FlatTexture* flat = nullptr;
  const formats::ColourMap* light = nullptr;
  FlatLine line;
  int count = 0;
};

// Equal lines of pixels, which may be rows or columns.
template <class Pixel>
struct Lines {
  Pixel* pixels = nullptr;
  std::ptrdiff_t stride = 0;

  Pixel* operator[](std::ptrdiff_t line) const { return pixels + line * stride; }
  Lines from(int line, int offset) const { return {(*this)[line] + offset, stride}; }
  operator Lines<const Pixel>() const { return {pixels, stride}; }
};

// A palette in both the forms that kernels read it in.
struct WordPalette {
  void set(const formats::Palette& palette);

  std::array<std::uint32_t, 256> words;
  std::array<formats::ColourMap, 3> channels;  // Blue, green and red.
};

// These turn `count` rows of `length` indices into the caller's pixels, and touch nothing outside the rows.
struct RowKernels {
  void (*to_rgb)(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
                 const formats::Palette& palette);
  // As 0xFFRRGGBB.
  void (*to_words)(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
                   const WordPalette& palette);
  void (*to_bytes)(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
                   const formats::ColourMap& bytes);
};

struct Kernels {
  std::string_view name;
  // In order. `stride` leads from a pixel to the one on its right.
  void (*draw_columns)(std::span<const Column> columns, std::ptrdiff_t stride);
  void (*draw_slices)(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns);
  void (*draw_wall)(const sector::WallColumns& wall);
  void (*draw_masked)(const sector::MaskedColumns& masked);
  // In any order.
  void (*draw_spans)(std::span<const Span> spans);
  // At its own size, into columns of so many rows. `vector_slack` bytes follow its last run's pixels.
  void (*copy_picture)(const formats::Picture& picture, Lines<std::uint8_t> to, int rows);
  // Turns `count` lines of `length` pixels into `length` lines of `count`, and touches nothing outside them. It is
  // fastest for at least a tile.
  void (*transpose)(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length);
  const RowKernels* rows;
  const sector::WallKernels* walls;
  const lightmap::RunKernels* runs;
};

// These need no slack and no padding.
extern const Kernels plain_kernels;

// Those that this processor can run, from the fastest to the plain ones.
std::vector<const Kernels*> supported_kernels();

}  // namespace mesquite::render::software
