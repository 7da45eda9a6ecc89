// The target's shape, and the 320x200 canvas on which two-dimensional art is laid out at any size.
#pragma once

#include <algorithm>

namespace mesquite::scene {

struct Viewport {
  int width = 0;
  int height = 0;
  double pixel_aspect = 1;  // A pixel's height over its width, as it will be shown.

  friend constexpr bool operator==(const Viewport&, const Viewport&) = default;
};

inline constexpr int max_viewport_side = 16384;

inline constexpr int canvas_width = 320;
inline constexpr int canvas_height = 200;

// The VGA screen, which filled a 4:3 monitor.
inline constexpr Viewport classic_viewport{canvas_width, canvas_height, 1.2};

// In canvas units.
struct Area {
  float left = 0;
  float top = 0;
  float right = canvas_width;
  float bottom = canvas_height;
};

// The canvas is the largest 4:3 rectangle that fits, centred. A wider target shows canvas x below 0 and past 320.
struct CanvasPlacement {
  double x_scale;  // Pixels per canvas unit.
  double y_scale;
  double left;  // Of the canvas, in pixels.
  double top;
  Area visible;  // The whole target.

  explicit CanvasPlacement(const Viewport& viewport) {
    const double stretch = classic_viewport.pixel_aspect / viewport.pixel_aspect;
    x_scale = std::min(viewport.width / double{canvas_width}, viewport.height / (canvas_height * stretch));
    y_scale = x_scale * stretch;
    left = (viewport.width - canvas_width * x_scale) / 2;
    top = (viewport.height - canvas_height * y_scale) / 2;
    const auto side_margin = static_cast<float>(left / x_scale);
    const auto top_margin = static_cast<float>(top / y_scale);
    visible = {-side_margin, -top_margin, canvas_width + side_margin, canvas_height + top_margin};
  }
};

}  // namespace mesquite::scene
