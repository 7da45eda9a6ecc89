#include "render/software/plain_kernels.hpp"

#include <array>
#include <cstring>

#include "render/software/lightmap/run_kernels.hpp"
#include "render/software/sector/masked_columns.hpp"
#include "render/software/sector/wall_kernels.hpp"

namespace mesquite::render::software {

const Kernels plain_kernels{"plain",
                            plain::draw_columns,
                            plain::draw_slices,
                            plain::draw_wall,
                            plain::draw_masked,
                            plain::draw_spans,
                            plain::copy_picture,
                            plain::transpose,
                            &plain::row_kernels,
                            &sector::plain_wall_kernels,
                            &lightmap::plain_run_kernels};

void WordPalette::set(const formats::Palette& palette) {
  for (std::size_t i = 0; const auto [red, green, blue] : palette) {
    channels[0][i] = blue;
    channels[1][i] = green;
    channels[2][i] = red;
    words[i++] = 0xFF00'0000U | red << 16 | green << 8 | blue;
  }
}

namespace plain {

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride) {
  for (const Column& column : columns) {
    draw_column(column);
    for (int copy = 1; copy < column.width; ++copy)
      std::copy_n(column.pixels, column.count, column.pixels + copy * stride);
  }
}

void draw_slices(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns) {
  for (int x = 0; const auto& [texels, wall, position, step] : slices) {
    std::uint8_t* const pixels = columns[x++];
    std::fill(pixels + backdrop.rows.first, pixels + wall.first, backdrop.ceiling_colour);
    for (int i = 0; i < wall.size(); ++i)
      pixels[wall.first + i] = texels[(position + i * step) >> Column::fraction_bits];
    std::fill(pixels + wall.end, pixels + backdrop.rows.end, backdrop.floor_colour);
  }
}

void draw_wall(const sector::WallColumns& wall) {
  for (int i = 0; i < wall.count; ++i)
    if (!wall.rows[i].empty()) draw_column(wall.column(i));
}

void draw_masked(const sector::MaskedColumns& masked) {
  masked.for_each_part([&](const Column& part) { draw_columns({&part, 1}, masked.pixels.stride); });
}

void draw_spans(std::span<const Span> spans) {
  for (auto [pixels, flat, light, line, count] : spans) {
    for (int i = 0; i < count; ++i, line.u += line.u_step, line.v += line.v_step) {
      const std::uint32_t row = line.v >> FlatLine::fraction_bits;
      pixels[i] = (*light)[flat->by_rows[row * scene::FlatTexture::stride + (line.u >> FlatLine::fraction_bits)]];
    }
  }
}

void copy_picture(const formats::Picture& picture, Lines<std::uint8_t> to, int rows) {
  for (int x = 0; x < picture.width; ++x) {
    for (const formats::Picture::Run& run : picture.column(x))
      std::copy_n(picture.pixels.data() + run.first_pixel, std::min<int>(run.length, rows - run.top),
                  to[x] + std::min<int>(run.top, rows));
  }
}

void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length) {
  for (int along = 0; along < length; ++along)
    for (int line = 0; line < count; ++line) to[along][line] = from[line][along];
}

// Four bytes are quicker to copy than three, and the next pixel covers the fourth.
void to_rgb(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
            const formats::Palette& palette) {
  std::array<std::uint8_t, sizeof palette + 1> colours{};
  std::memcpy(colours.data(), palette.data(), sizeof palette);
  for (int line = 0; line < count; ++line) {
    const std::uint8_t* index = from[line];
    std::uint8_t* pixel = to[line];
#pragma GCC unroll 8
    for (int i = 1; i < length; ++i, pixel += 3) std::memcpy(pixel, &colours[std::size_t{3} * *index++], 4);
    std::memcpy(pixel, &colours[std::size_t{3} * *index], 3);
  }
}

void to_words(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const WordPalette& palette) {
  for (int line = 0; line < count; ++line) {
    const std::uint8_t* const indices = from[line];
    std::uint8_t* const pixels = to[line];
#pragma GCC unroll 8
    for (int i = 0; i < length; ++i)
      std::memcpy(pixels + i * sizeof(std::uint32_t), &palette.words[indices[i]], sizeof(std::uint32_t));
  }
}

void to_bytes(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const formats::ColourMap& bytes) {
  for (int line = 0; line < count; ++line) {
#pragma GCC unroll 8
    for (int i = 0; i < length; ++i) to[line][i] = bytes[from[line][i]];
  }
}

const RowKernels row_kernels{to_rgb, to_words, to_bytes};

}  // namespace plain
}  // namespace mesquite::render::software
