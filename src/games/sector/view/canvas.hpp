// Lays pictures out on a frame's overlay. A picture that the game lacks is null, and draws nothing.
#pragma once

#include <array>
#include <string_view>

#include "scene/frame.hpp"

namespace mesquite::games::sector::inline view {

using formats::Picture;

inline constexpr float canvas_centre = scene::canvas_width / 2.0F;
inline constexpr std::uint8_t black = 0;

inline int width_of(const Picture* picture) { return picture != nullptr ? picture->width : 0; }
inline int height_of(const Picture* picture) { return picture != nullptr ? picture->height : 0; }

// Where to stamp art that spans the screen. Re-releases widen such art evenly on both sides.
float left_of_wide_art(const Picture* picture);

// Draws over what the frame holds. No pass may be added to the frame while it is in use.
class Canvas {
 public:
  Canvas(scene::Frame& frame, const scene::CanvasPlacement& placement)
      : overlay_(frame.overlay()), visible_(placement.visible), pixel_(1 / placement.x_scale) {}

  // The whole target.
  const scene::Area& visible() const { return visible_; }
  // The width of one of its pixels.
  float pixel() const { return pixel_; }

  void add(const auto& mark) { overlay_.marks.emplace_back(mark); }
  void stamp(const scene::Stamp& stamp) {
    if (stamp.picture != nullptr) add(stamp);
  }
  void stamp(const Picture* picture, float x, float y) { stamp({.picture = picture, .x = x, .y = y}); }
  void stamp_centred(const Picture* picture, float x, float y) {
    const int left = static_cast<int>(x) - width_of(picture) / 2;
    stamp(picture, left, y);
  }

  // With its outline darkened through the table, a little lower and to the right. Without a table there is no shadow.
  void stamp_shadowed(const scene::Stamp& stamp, const scene::BlendTable* table);

  // These two cover what they are given, in black if they must.
  void tile(const scene::Area& area, const Picture* flat);
  void backdrop(const Picture* page);
  // At the middle of the world's area.
  void crosshair(const scene::Area& world, std::uint8_t colour);

 private:
  scene::Overlay& overlay_;
  scene::Area visible_;
  float pixel_;
};

// Digits of equal width.
struct Numerals {
  std::array<const Picture*, 10> digits{};
  const Picture* minus = nullptr;
  int pitch = 0;  // From one to the next, if that is not their width.

  int width() const { return pitch != 0 ? pitch : width_of(digits[0]); }
  // Ends at `right`, and returns where it starts.
  float write(Canvas& canvas, int number, float right, float y, int least_digits = 1) const;
};

}  // namespace mesquite::games::sector::inline view
