// The two-dimensional pass: status bars, menus, maps and title pages, in canvas units and drawn in order.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "formats/picture.hpp"
#include "scene/blending.hpp"
#include "scene/viewport.hpp"

namespace mesquite::scene {

// The height in canvas units of what is one wide and looks square.
inline constexpr auto square_height = static_cast<float>(1 / classic_viewport.pixel_aspect);

// A picture, with its origin at (x, y).
struct Stamp {
  const formats::Picture* picture = nullptr;
  float x = 0;
  float y = 0;
  float scale = 1;  // Canvas units per pixel of the picture.
  bool mirrored = false;
  bool has_square_pixels = false;  // The canvas's own are taller than they are wide.
  const formats::ColourMap* recolour = nullptr;
  std::optional<Area> clip;
  const BlendTable* blend = nullptr;  // Only for a sector game's art.
};

inline double height_scale(const Stamp& stamp) {
  return stamp.has_square_pixels ? stamp.scale / classic_viewport.pixel_aspect : stamp.scale;
}

struct Fill {
  Area area;
  std::uint8_t colour = 0;
};

// An opaque picture repeated from the canvas's corner.
struct Tiling {
  Area area;
  const formats::Picture* picture = nullptr;
};

// Recolours what is already there, as a menu dims the game.
struct Shade {
  Area area;
  const formats::ColourMap* recolour = nullptr;
};

// A thin line. The ends may lie far outside `clip`.
struct Stroke {
  float x0 = 0;
  float y0 = 0;
  float x1 = 0;
  float y1 = 0;
  std::uint8_t colour = 0;
  Area clip;
  float width = 0.5F;  // It is never less than a pixel.
};

struct Overlay {
  std::vector<std::variant<Stamp, Fill, Tiling, Shade, Stroke>> marks;
};

}  // namespace mesquite::scene
