// Pixels in true colour, and the few shapes that a plan is made of.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/software/pixel_grid.hpp"
#include "render/steps/plan.hpp"
#include "render/surface.hpp"

namespace mesquite::render::steps {

using software::Interval;
using software::Rect;

// No colour equals it, since all are opaque.
inline constexpr Rgb undrawn = 0;

// Positions are in pixels from the top left corner. Shapes may lie anywhere.
class Canvas {
 public:
  explicit Canvas(const scene::Viewport& viewport, Rgb colour = undrawn);

  const scene::Viewport& viewport() const { return viewport_; }
  Rect bounds() const { return {{0, viewport_.width}, {0, viewport_.height}}; }
  std::size_t place_of(int x, int y) const { return static_cast<std::size_t>(y) * viewport_.width + x; }
  Rgb at(int x, int y) const { return pixels_[place_of(x, y)]; }
  std::span<Rgb> pixels() { return pixels_; }
  std::span<const Rgb> pixels() const { return pixels_; }
  Surface surface();

  void fill(Rect rect, Rgb colour);
  void fill_convex(std::span<const Spot> corners, Rgb colour);
  void line(Spot from, Spot to, int width, Rgb colour);
  void disc(Spot centre, double radius, Rgb colour);
  // Stretches all of `other` over the rectangle, but for its undrawn pixels.
  void paste(const Canvas& other, Rect rect);
  // The surface is of this size, and has 32-bit pixels.
  void copy_to(const Surface& surface) const;

  friend bool operator==(const Canvas&, const Canvas&) = default;

 private:
  scene::Viewport viewport_;
  std::vector<Rgb> pixels_;
};

// Calls `visit` with each pixel of `bounds` that a thin line passes through.
void for_each_pixel_on(Spot from, Spot to, Rect bounds, auto visit) {
  const bool is_steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  if (is_steep) {
    from = {from.y, from.x};
    to = {to.y, to.x};
    bounds = {bounds.rows, bounds.columns};
  }
  if (to.x < from.x) std::swap(from, to);
  const double slope = (to.y - from.y) / (to.x - from.x);
  const int end = software::first_pixel_from(to.x, bounds.columns);
  for (int along = software::first_pixel_from(from.x, bounds.columns); along < end; ++along) {
    const double across = from.y + (along + 0.5 - from.x) * slope;
    if (!(across >= bounds.rows.first && across < bounds.rows.end)) continue;
    is_steep ? visit(static_cast<int>(across), along) : visit(along, static_cast<int>(across));
  }
}

}  // namespace mesquite::render::steps
