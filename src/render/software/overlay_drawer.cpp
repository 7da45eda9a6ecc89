#include "render/software/overlay_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

#include "render/software/stamp.hpp"

namespace mesquite::render::software {
namespace {

void draw(const scene::Stamp& stamp, const PixelGrid& grid, Strip& strip) { draw_stamp(stamp, grid, strip); }

void draw(const scene::Fill& fill, const PixelGrid& grid, Strip& strip) {
  strip.fill(grid.cover(fill.area), fill.colour);
}

void draw(const scene::Shade& shade, const PixelGrid& grid, Strip& strip) {
  if (shade.recolour != nullptr) strip.recolour(grid.cover(shade.area), *shade.recolour);
}

void draw(const scene::Tiling& tiling, const PixelGrid& grid, Strip& strip) {
  const formats::Picture* tile = tiling.picture;
  const Rect rect = grid.cover(tiling.area) & strip.bounds();
  if (rect.empty() || tile == nullptr || tile->width < 1 || tile->height < 1) return;
  const auto tiles_between = [](double from, double to, int side) {
    return Interval{static_cast<int>(std::floor(from / side)), static_cast<int>(std::ceil(to / side))};
  };
  const Interval across =
      tiles_between(grid.to_canvas_x(rect.columns.first), grid.to_canvas_x(rect.columns.end), tile->width);
  const Interval down = tiles_between(grid.to_canvas_y(rect.rows.first), grid.to_canvas_y(rect.rows.end), tile->height);
  for (int column = across.first; column < across.end; ++column) {
    for (int row = down.first; row < down.end; ++row) {
      draw_stamp({.picture = tile,
                  .x = static_cast<float>(column * tile->width + tile->origin_x),
                  .y = static_cast<float>(row * tile->height + tile->origin_y),
                  .clip = tiling.area},
                 grid, strip);
    }
  }
}

// One of a stroke's two coordinates, in pixels.
struct Axis {
  double from;
  double to;
  Interval clip;

  double length() const { return std::abs(to - from); }
  // The pixels that a line of this thickness touches between two positions.
  Interval reach(double a, double b, int thickness) const {
    return {first_pixel_from(std::min(a, b) - thickness / 2.0, clip),
            first_pixel_from(std::max(a, b) + thickness / 2.0, clip)};
  }
};

// Each pixel is worked out from the ends alone, so a line is the same however strips cut it.
void draw(const scene::Stroke& stroke, const PixelGrid& grid, Strip& strip) {
  const Rect clip = grid.cover(stroke.clip) & strip.bounds();
  const int thickness = std::max(1, static_cast<int>(grid.x_scale() * stroke.width));
  // A whole coordinate names the middle of a canvas unit, as it names a pixel on the classic screen.
  Axis major{grid.to_pixel_x(stroke.x0 + 0.5), grid.to_pixel_x(stroke.x1 + 0.5), clip.columns};
  Axis minor{grid.to_pixel_y(stroke.y0 + 0.5), grid.to_pixel_y(stroke.y1 + 0.5), clip.rows};
  const bool steep = minor.length() > major.length();
  if (steep) std::swap(major, minor);
  if (clip.empty() || minor.reach(minor.from, minor.to, thickness).empty()) return;

  const Interval steps = major.reach(major.from, major.to, thickness);
  const double per_pixel = major.length() > 0 ? 1 / (major.to - major.from) : 0;
  for (int along = steps.first; along < steps.end; ++along) {
    const double part = std::clamp((along + 0.5 - major.from) * per_pixel, 0.0, 1.0);
    const double middle = minor.from + part * (minor.to - minor.from);
    const Interval brush = minor.reach(middle, middle, thickness);
    for (int across = brush.first; across < brush.end; ++across)
      *(steep ? strip.at(across, along) : strip.at(along, across)) = stroke.colour;
  }
}

Rect reach_of(const auto& mark, const PixelGrid& grid) { return grid.cover(mark.area); }
Rect reach_of(const scene::Stroke& stroke, const PixelGrid& grid) { return grid.cover(stroke.clip); }

Rect reach_of(const scene::Stamp& stamp, const PixelGrid& grid) {
  const formats::Picture* picture = stamp.picture;
  if (picture == nullptr) return {};
  const double scale = stamp.scale;
  const auto reach = [](double start, double size, Interval pixels) {  // With a pixel to spare for rounding.
    return Interval{first_pixel_from(start - 1, pixels), first_pixel_from(start + size + 1, pixels)};
  };
  return {reach(grid.to_pixel_x(stamp.x - picture->origin_x * scale), picture->width * scale * grid.x_scale(),
                grid.bounds().columns),
          reach(grid.to_pixel_y(stamp.y - picture->origin_y * height_scale(stamp)),
                picture->height * height_scale(stamp) * grid.y_scale(), grid.bounds().rows)};
}

}  // namespace

void draw_overlay(const scene::Overlay& overlay, const PixelGrid& grid, Strip& strip) {
  for (const auto& mark : overlay.marks) std::visit([&](const auto& kind) { draw(kind, grid, strip); }, mark);
}

void add_reach_of_marks(const scene::Overlay& overlay, const PixelGrid& grid, std::vector<Rect>& reaches) {
  for (const auto& mark : overlay.marks)
    reaches.push_back(std::visit([&](const auto& kind) { return reach_of(kind, grid); }, mark));
}

}  // namespace mesquite::render::software
