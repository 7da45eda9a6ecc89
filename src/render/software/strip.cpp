#include "render/software/strip.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <utility>

#include "render/software/short_runs.hpp"
#include "render/surface.hpp"

namespace mesquite::render::software {

Lines<std::uint8_t> LineBuffer::reshape(int count, int length) {
  // An odd number of units, so that the same place in successive lines falls in different sets of the cache. Long lines
  // are drawn in whole lines of the cache, and short ones take less of it when packed closer.
  const int unit = length > 256 ? cache_line : vector_slack;
  const std::size_t stride = static_cast<std::size_t>((length + vector_slack + unit - 1) / unit | 1) * unit;
  const std::size_t size = stride * count;
  std::size_t room = size + cache_line;
  if (bytes_.size() < room) bytes_.resize(room);
  void* start = bytes_.data();
  std::align(cache_line, size, start, room);
  return {static_cast<std::uint8_t*>(start), static_cast<std::ptrdiff_t>(stride)};
}

void Strip::move_to(Rect bounds, LayerPen layers) {
  bounds_ = bounds;
  layers_ = layers;
  columns_ = buffer_.reshape(bounds.columns.size(), bounds.rows.end);
  next_ = queued_.begin();
}

void Strip::lengthen_queue() {
  const auto count = next_ - queued_.begin();
  queued_.resize(2 * count + 1024);
  next_ = queued_.begin() + count;
}

void Strip::flush() {
  kernels_.draw_columns({queued_.begin(), next_}, columns_.stride);
  next_ = queued_.begin();
}

void Strip::blend(Column column, const scene::BlendTable& table) {
  if (next_ != queued_.begin()) flush();
  std::uint8_t* const over = overlaid_.reshape(1, column.count).pixels;
  std::uint8_t* under = std::exchange(column.pixels, over);
  const int width = std::exchange(column.width, 1);
  kernels_.draw_columns({&column, 1}, 0);
  const int count = column.count;
  for (int x = 0; x < width; ++x, under += columns_.stride) {
    for (int y = 0; y < count; ++y) under[y] = table[over[y]][under[y]];
  }
}

void Strip::fill(Rect rect, std::uint8_t colour) {
  const auto [columns, rows] = rect & bounds_;
  if (rows.empty() || columns.empty()) return;
  const Lines<std::uint8_t> pixels = columns_from(columns.first, rows.first);
  in_pieces(rows.size(), [=, count = columns.size()](std::size_t offset, auto size) {
    for (int x = 0; x < count; ++x) std::memset(pixels[x] + offset, colour, size);
  });
}

void Strip::recolour(Rect rect, const formats::ColourMap& colours) {
  const auto [columns, rows] = rect & bounds_;
  if (rows.empty()) return;
  for (int x = columns.first; x < columns.end; ++x)
    for (std::uint8_t& pixel : std::span(at(x, rows.first), rows.size())) pixel = colours[pixel];
}

}  // namespace mesquite::render::software
