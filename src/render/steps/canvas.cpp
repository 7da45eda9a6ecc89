#include "render/steps/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace mesquite::render::steps {

Canvas::Canvas(const scene::Viewport& viewport, Rgb colour)
    : viewport_(viewport), pixels_(place_of(0, viewport.height), colour) {}

Surface Canvas::surface() {
  return {viewport_, PixelFormat::Xrgb32, reinterpret_cast<std::uint8_t*>(pixels_.data()),
          viewport_.width * sizeof(Rgb)};
}

void Canvas::fill(Rect rect, Rgb colour) {
  rect = rect & bounds();
  if (rect.empty()) return;
  for (int y = rect.rows.first; y < rect.rows.end; ++y)
    std::fill_n(&pixels_[place_of(rect.columns.first, y)], rect.columns.size(), colour);
}

void Canvas::fill_convex(std::span<const Spot> corners, Rgb colour) {
  const auto [columns, rows] = bounds();
  const Extent extent = Extent::of(corners);
  const int end = software::first_pixel_from(extent.high.y, rows);
  for (int y = software::first_pixel_from(extent.low.y, rows); y < end; ++y) {
    const double middle = y + 0.5;
    Extent row;
    for (Spot last = corners.back(); const Spot next : corners) {
      if ((last.y <= middle) != (next.y <= middle)) row.add(between(last, next, (middle - last.y) / (next.y - last.y)));
      last = next;
    }
    fill(
        {{software::first_pixel_from(row.low.x, columns), software::first_pixel_from(row.high.x, columns)}, {y, y + 1}},
        colour);
  }
}

void Canvas::line(Spot from, Spot to, int width, Rgb colour) {
  for_each_pixel_on(from, to, bounds(), [&](int x, int y) {
    const auto around = [&](int middle) { return Interval{middle - width / 2, middle - width / 2 + width}; };
    fill({around(x), around(y)}, colour);
  });
}

void Canvas::disc(Spot centre, double radius, Rgb colour) {
  const auto around = [](double middle, double reach, Interval pixels) {
    return Interval{software::first_pixel_from(middle - reach, pixels),
                    software::first_pixel_from(middle + reach, pixels)};
  };
  const Interval rows = around(centre.y, radius, bounds().rows);
  for (int y = rows.first; y < rows.end; ++y) {
    const double down = y + 0.5 - centre.y;
    fill({around(centre.x, std::sqrt(radius * radius - down * down), bounds().columns), {y, y + 1}}, colour);
  }
}

void Canvas::paste(const Canvas& other, Rect rect) {
  const auto [columns, rows] = rect & bounds();
  if (other.pixels_.empty()) return;
  std::vector<int> sources;
  for (int x = columns.first; x < columns.end; ++x)
    sources.push_back((x - rect.columns.first) * other.viewport_.width / rect.columns.size());
  for (int y = rows.first; y < rows.end; ++y) {
    const int source_row = (y - rect.rows.first) * other.viewport_.height / rect.rows.size();
    for (int x = columns.first; x < columns.end; ++x) {
      if (const Rgb colour = other.at(sources[x - columns.first], source_row); colour != undrawn)
        pixels_[place_of(x, y)] = colour;
    }
  }
}

void Canvas::copy_to(const Surface& surface) const {
  for (int y = 0; y < viewport_.height; ++y)
    std::memcpy(surface.pixels + y * surface.pitch, pixels_.data() + place_of(0, y), viewport_.width * sizeof(Rgb));
}

}  // namespace mesquite::render::steps
