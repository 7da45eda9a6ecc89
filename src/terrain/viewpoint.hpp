// Where a terrain is seen from. Only this is in double precision: all that is drawn is measured from the eye.
#pragma once

#include <cmath>
#include <numbers>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

inline constexpr double degree = std::numbers::pi / 180;

struct Viewpoint {
  Place place;  // In metres, as is the next.
  double altitude = 0;
  double bearing = 0;  // In degrees clockwise from north.
  double pitch = 0;    // In degrees downwards.
};

// East, south and up.
inline Vec3 direction_of(double bearing, double pitch) {
  const double level = std::cos(pitch * degree);
  return {static_cast<float>(std::sin(bearing * degree) * level),
          static_cast<float>(-std::cos(bearing * degree) * level), static_cast<float>(-std::sin(pitch * degree))};
}

// It sees 60 degrees from top to bottom.
struct Lens {
  Lens() = default;
  Lens(const Viewpoint& eye, Cell picture, double clearance)
      : forward(direction_of(eye.bearing, eye.pitch)),
        right(direction_of(eye.bearing + 90, 0)),
        down(direction_of(eye.bearing, eye.pitch + 90)),
        centre{static_cast<float>(picture.x) / 2, static_cast<float>(picture.y) / 2},
        focal_length(centre.y * std::numbers::sqrt3_v<float>),
        nearest(static_cast<float>(std::max(clearance * 0.03, 1e-6))) {}

  // Through a point of the picture, to a depth of one.
  Vec3 ray(float x, float y) const {
    return forward + right * ((x - centre.x) / focal_length) + down * ((y - centre.y) / focal_length);
  }

  Vec3 forward;
  Vec3 right;
  Vec3 down;
  Pair<float> centre;  // In pixels, as is the next.
  float focal_length = 1;
  float nearest = 1;  // Depth that is drawn.
};

}  // namespace mesquite::terrain
