// One pixel at a time: the definition of each kernel, and what the vector kernels fall back on for awkward cases.
#pragma once

#include <algorithm>

#include "render/software/kernels.hpp"

namespace mesquite::render::software::plain {

// Ignores the column's width. It is taken by value so that writing pixels cannot seem to change it.
inline void draw_column(const Column column) {
  const auto draw = [&](auto shade) {
    std::uint32_t position = column.position;
    for (int i = 0; i < column.count; ++i, position += column.step) {
      const std::uint32_t row = std::min<std::uint32_t>(position >> Column::fraction_bits & column.mask, column.last);
      column.pixels[i] = shade(column.texels[row]);
    }
  };
  if (column.light == nullptr) {
    draw([](std::uint8_t texel) { return texel; });
  } else {
    draw([&](std::uint8_t texel) { return (*column.light)[texel]; });
  }
}

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride);
void draw_slices(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns);
void draw_wall(const sector::WallColumns& wall);
void draw_masked(const sector::MaskedColumns& masked);
void draw_spans(std::span<const Span> spans);
void copy_picture(const formats::Picture& picture, Lines<std::uint8_t> to, int rows);
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length);

void to_rgb(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
            const formats::Palette& palette);
void to_words(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const WordPalette& palette);
void to_bytes(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const formats::ColourMap& bytes);
extern const RowKernels row_kernels;

}  // namespace mesquite::render::software::plain
