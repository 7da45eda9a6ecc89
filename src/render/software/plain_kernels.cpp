#include "render/software/plain_kernels.hpp"

namespace mesquite::render::software {

const Kernels plain_kernels{"plain", plain::draw_columns, plain::draw_span, plain::transpose};

namespace plain {

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride) {
  for (const Column& column : columns) {
    draw_column(column);
    for (int copy = 1; copy < column.width; ++copy)
      std::copy_n(column.pixels, column.count, column.pixels + copy * stride);
  }
}

void draw_span(const Span& span) {
  auto [pixels, flat, light, line, count] = span;
  for (int i = 0; i < count; ++i, line.u += line.u_step, line.v += line.v_step) {
    const std::uint32_t row = line.v >> FlatLine::fraction_bits;
    pixels[i] = (*light)[flat->by_rows[row * scene::FlatTexture::stride + (line.u >> FlatLine::fraction_bits)]];
  }
}

void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length) {
  for (int along = 0; along < length; ++along)
    for (int line = 0; line < count; ++line) to[along][line] = from[line][along];
}

}  // namespace plain
}  // namespace mesquite::render::software
