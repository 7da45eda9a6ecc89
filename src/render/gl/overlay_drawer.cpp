#include "render/gl/overlay_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <variant>

namespace mesquite::render::gl {
namespace {

using software::first_pixel_from;
using software::Interval;
using software::Rect;

formats::Picture row_of_every_index() {
  formats::ColourMap indices;
  std::iota(indices.begin(), indices.end(), 0);
  return formats::picture_from_rows(indices, static_cast<int>(indices.size()), 1);
}

Interval pixels_between(double from, double to, Interval clip) {
  return {first_pixel_from(from, clip), first_pixel_from(to, clip)};
}

struct Placed {
  Rect pixels;
  Ruler across;
  Ruler down;
};

Placed place(const scene::Stamp& stamp, const software::PixelGrid& grid) {
  if (stamp.picture == nullptr || !(stamp.scale > 0)) return {};
  const formats::Picture& picture = *stamp.picture;
  const Ruler across{grid.to_pixel_x(stamp.x - picture.origin_x * double{stamp.scale}), stamp.scale * grid.x_scale()};
  const Ruler down{grid.to_pixel_y(stamp.y - picture.origin_y * height_scale(stamp)),
                   height_scale(stamp) * grid.y_scale()};
  const double right = across.start + picture.width * across.pixels_per_texel;
  const double bottom = down.start + picture.height * down.pixels_per_texel;
  const Rect clip = stamp.clip ? grid.cover(*stamp.clip) : grid.bounds();
  return {{pixels_between(across.start, right, clip.columns), pixels_between(down.start, bottom, clip.rows)},
          stamp.mirrored ? Ruler{right, -across.pixels_per_texel} : across,
          down};
}

bool is_opaque(const formats::Picture& picture) {
  for (int x = 0; x < picture.width; ++x) {
    const auto runs = picture.column(x);
    if (runs.empty() || runs[0].top > 0 || runs[0].length < picture.height) return false;
  }
  return true;
}

// From 0 to 255: how much of the whole palette's brightness a recolouring takes away.
std::uint8_t darkening_by(const formats::ColourMap& recolour, const formats::Palette& palette) {
  const auto brightness = [](formats::Colour colour) { return colour.red + colour.green + colour.blue; };
  int before = 1;
  int after = 1;
  for (std::size_t index = 0; index < palette.size(); ++index) {
    before += brightness(palette[index]);
    after += brightness(palette[recolour[index]]);
  }
  return static_cast<std::uint8_t>(std::max(0, 255 - 255 * after / before));
}

}  // namespace

void mask_hidden_pixels(const scene::Overlay& overlay, const scene::Viewport& viewport) {
  const software::PixelGrid grid(viewport);
  const int least_worth_a_call = viewport.width * viewport.height / 64;
  glEnable(GL_SCISSOR_TEST);
  glClearDepth(0);
  for (const auto& mark : overlay.marks) {
    const auto* const stamp = std::get_if<scene::Stamp>(&mark);
    const Rect rect = stamp != nullptr ? place(*stamp, grid).pixels : Rect{};
    if (rect.empty() || rect.columns.size() * rect.rows.size() < least_worth_a_call || !is_opaque(*stamp->picture))
      continue;
    glScissor(rect.columns.first, viewport.height - rect.rows.end, rect.columns.size(), rect.rows.size());
    glClear(GL_DEPTH_BUFFER_BIT);
  }
  glDisable(GL_SCISSOR_TEST);
}

OverlayDrawer::OverlayDrawer() : every_index_(row_of_every_index()) {}

void OverlayDrawer::draw(const scene::Overlay& overlay, const formats::Palette& palette,
                         const scene::Viewport& viewport) {
  grid_ = software::PixelGrid(viewport);
  palette_ = &palette;
  recolour_in_use_.reset();
  quads_.begin(viewport);
  for (const auto& mark : overlay.marks) std::visit([this](const auto& kind) { this->add(kind); }, mark);
  quads_.flush();
}

void OverlayDrawer::add(const scene::Stamp& stamp) {
  const Placed placed = place(stamp, grid_);
  if (placed.pixels.empty()) return;
  use_palette(stamp.recolour);
  quads_.add(placed.pixels, *stamp.picture, placed.across, placed.down, false);
}

void OverlayDrawer::add(const scene::Fill& fill) {
  use_palette();
  add_solid(grid_.cover(fill.area), fill.colour);
}

void OverlayDrawer::add(const scene::Tiling& tiling) {
  if (tiling.picture == nullptr) return;
  use_palette();
  quads_.add(grid_.cover(tiling.area), *tiling.picture, {grid_.to_pixel_x(0), grid_.x_scale()},
             {grid_.to_pixel_y(0), grid_.y_scale()}, true);
}

// What is beneath has no indices left to look up.
void OverlayDrawer::add(const scene::Shade& shade) {
  if (shade.recolour == nullptr) return;
  quads_.set_inks({Rgba{.alpha = darkening_by(*shade.recolour, *palette_)}});
  recolour_in_use_.reset();
  add_solid(grid_.cover(shade.area), 0);
}

// A slice for each pixel of its longer side, since drivers differ in how they draw lines.
void OverlayDrawer::add(const scene::Stroke& stroke) {
  const double reach = std::max(1, static_cast<int>(grid_.x_scale() * stroke.width)) / 2.0;
  Rect clip = grid_.cover(stroke.clip);
  std::array along{grid_.to_pixel_x(stroke.x0 + 0.5), grid_.to_pixel_x(stroke.x1 + 0.5)};
  std::array aside{grid_.to_pixel_y(stroke.y0 + 0.5), grid_.to_pixel_y(stroke.y1 + 0.5)};
  const bool is_steep = std::abs(aside[1] - aside[0]) > std::abs(along[1] - along[0]);
  if (is_steep) {
    std::swap(along, aside);
    std::swap(clip.columns, clip.rows);
  }
  use_palette();
  const auto [low, high] = std::minmax(along[0], along[1]);
  const Interval steps = pixels_between(low - reach, high + reach, clip.columns);
  for (int step = steps.first; step < steps.end; ++step) {
    const double part = high > low ? std::clamp((step + 0.5 - along[0]) / (along[1] - along[0]), 0.0, 1.0) : 0;
    const double middle = std::lerp(aside[0], aside[1], part);
    Rect slice{{step, step + 1}, pixels_between(middle - reach, middle + reach, clip.rows)};
    if (is_steep) std::swap(slice.columns, slice.rows);
    add_solid(slice, stroke.colour);
  }
}

// One texel, stretched until the target lies in the middle of it.
void OverlayDrawer::add_solid(const Rect& pixels, std::uint8_t index) {
  constexpr double stretch = 4.0 * scene::max_viewport_side;
  quads_.add(pixels, every_index_, {-(index + 0.5) * stretch, stretch}, {0, stretch}, false);
}

void OverlayDrawer::use_palette(const formats::ColourMap* recolour) {
  if (std::exchange(recolour_in_use_, recolour) == recolour) return;
  Inks inks;
  for (std::size_t index = 0; index < inks.size(); ++index) {
    const auto [red, green, blue] = (*palette_)[recolour != nullptr ? (*recolour)[index] : index];
    inks[index] = {red, green, blue, 255};
  }
  quads_.set_inks(inks);
}

}  // namespace mesquite::render::gl
