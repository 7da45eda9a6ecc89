// Writes depths and labels, straight into the caller's memory. Threads may write different pixels at once.
#pragma once

#include <algorithm>
#include <cstddef>

#include "render/software/pixel_grid.hpp"
#include "render/surface.hpp"

namespace mesquite::render::software {

// What the layers hold for a pixel. As it starts, it is that of no world.
struct Reading {
  float depth = 0;
  scene::Label label = scene::labels::sky;
};

inline constexpr Reading sky_reading{sky_depth, scene::labels::sky};
inline constexpr Reading weapon_reading{0, scene::labels::weapon};

// Whatever the depth is, even NaN, the reading's is within the layer's range.
constexpr Reading reading_at(double depth, scene::Label label) {
  return {depth > 0 ? static_cast<float>(std::min<double>(depth, sky_depth)) : 0, label};
}

class LayerPen {
 public:
  LayerPen() = default;
  LayerPen(const Layers& layers, std::ptrdiff_t stride) : layers_(layers), stride_(stride) {}

  explicit operator bool() const { return layers_.depth != nullptr || layers_.labels != nullptr; }

  void put(int x, int y, Reading reading) const { fill_column(x, {y, y + 1}, reading); }

  void fill_row(Interval columns, int y, Reading reading) const {
    const std::ptrdiff_t first = y * stride_ + columns.first;
    if (layers_.depth != nullptr) std::fill_n(layers_.depth + first, columns.size(), reading.depth);
    if (layers_.labels != nullptr) std::fill_n(layers_.labels + first, columns.size(), reading.label);
  }

  void fill_column(int x, Interval rows, Reading reading) const {
    const auto [depth, labels] = layers_;
    for (std::ptrdiff_t at = rows.first * stride_ + x; at < rows.end * stride_; at += stride_) {
      if (depth != nullptr) depth[at] = reading.depth;
      if (labels != nullptr) labels[at] = reading.label;
    }
  }

  void fill(Rect rect, Reading reading) const {
    if (rect.empty()) return;
    if (rect.columns.size() == 1) return fill_column(rect.columns.first, rect.rows, reading);
    for (int y = rect.rows.first; y < rect.rows.end; ++y) fill_row(rect.columns, y, reading);
  }

 private:
  Layers layers_;
  std::ptrdiff_t stride_ = 0;
};

}  // namespace mesquite::render::software
