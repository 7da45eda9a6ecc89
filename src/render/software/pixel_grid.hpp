// Ranges of pixels, and which of them a shape on the canvas covers: those whose centres lie inside it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "scene/viewport.hpp"

namespace mesquite::render::software {

// Columns or rows, up to but without `end`. It is empty if they are the wrong way round, too.
struct Interval {
  int first = 0;
  int end = 0;

  constexpr int size() const { return end - first; }
  constexpr bool empty() const { return end <= first; }
  constexpr bool contains(int position) const { return position >= first && position < end; }
  // The nearest boundary between pixels that lies within it.
  constexpr int clamp(std::int64_t boundary) const {
    return static_cast<int>(std::max<std::int64_t>(first, std::min<std::int64_t>(boundary, end)));
  }

  friend constexpr bool operator==(Interval, Interval) = default;
  friend constexpr Interval operator&(Interval a, Interval b) {
    return {std::max(a.first, b.first), std::min(a.end, b.end)};
  }
  // The least that holds both.
  friend constexpr Interval operator|(Interval a, Interval b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {std::min(a.first, b.first), std::max(a.end, b.end)};
  }
};

struct Rect {
  Interval columns;
  Interval rows;

  constexpr bool empty() const { return columns.empty() || rows.empty(); }

  friend constexpr bool operator==(Rect, Rect) = default;
  friend constexpr Rect operator&(Rect a, Rect b) { return {a.columns & b.columns, a.rows & b.rows}; }
};

// Rounds towards zero. Unlike a cast it is defined for every value, and the result survives adding a few others to it.
constexpr std::int64_t to_integer(double value) {
  constexpr double limit = 0x1p60;
  return static_cast<std::int64_t>(value > -limit ? (value < limit ? value : limit) : -limit);
}

template <int fraction_bits>
constexpr std::int64_t to_fixed_point(double value) {
  return to_integer(value * (std::int64_t{1} << fraction_bits));
}

template <int fraction_bits>
constexpr std::int64_t round_up(std::int64_t fixed_point) {
  return (fixed_point + (std::int64_t{1} << fraction_bits) - 1) >> fraction_bits;
}

// The first of `pixels` whose centre is at or after `position`, or their end.
constexpr int first_pixel_from(double position, Interval pixels) {
  return pixels.clamp(round_up<24>(to_fixed_point<24>(position - 0.5)));
}

class PixelGrid {
 public:
  explicit PixelGrid(const scene::Viewport& viewport)
      : placement_(viewport), bounds_{{0, viewport.width}, {0, viewport.height}} {}

  Rect bounds() const { return bounds_; }
  // Pixels per canvas unit.
  double x_scale() const { return placement_.x_scale; }
  double y_scale() const { return placement_.y_scale; }

  double to_pixel_x(double canvas_x) const { return placement_.left + canvas_x * x_scale() - tie_break; }
  double to_pixel_y(double canvas_y) const { return placement_.top + canvas_y * y_scale() - tie_break; }
  double to_canvas_x(double pixel_x) const { return (pixel_x - placement_.left) / x_scale(); }
  double to_canvas_y(double pixel_y) const { return (pixel_y - placement_.top) / y_scale(); }

  Rect cover(const scene::Area& area) const {
    return {{first_pixel_from(to_pixel_x(area.left), bounds_.columns),
             first_pixel_from(to_pixel_x(area.right), bounds_.columns)},
            {first_pixel_from(to_pixel_y(area.top), bounds_.rows),
             first_pixel_from(to_pixel_y(area.bottom), bounds_.rows)}};
  }

 private:
  // At scales such as 4.5, edges fall exactly on pixel centres. This keeps rounding from parting shapes that touch.
  static constexpr double tie_break = 1.0 / 4096;

  scene::CanvasPlacement placement_;
  Rect bounds_;
};

}  // namespace mesquite::render::software
