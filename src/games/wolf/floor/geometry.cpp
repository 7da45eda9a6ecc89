#include "games/wolf/floor/geometry.hpp"

#include <cmath>
#include <numbers>

namespace mesquite::games::wolf {

// The DOS game held the angle in single precision, which makes south-east 314 degrees. That rounding also hides any
// difference between libraries in the last place.
int bearing(TilePoint from, TilePoint to) {
  constexpr double circle = 2 * std::numbers::pi;
  auto radians = static_cast<float>(std::atan2((from.y - to.y).raw, (to.x - from.x).raw));
  if (radians < 0) radians = static_cast<float>(circle + radians);
  return static_cast<int>(radians / circle * 360) % 360;
}

}  // namespace mesquite::games::wolf
