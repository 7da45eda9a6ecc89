// How far a player leans when moving sideways, which shows on their model and in their own view.
#pragma once

#include <algorithm>

#include "base/degrees.hpp"

namespace mesquite::games::quake1 {

inline float lean_degrees(Vec3 angles, Vec3 velocity, float most, float at_speed) {
  return std::clamp(dot(velocity, axes_of(angles).right) / std::max(at_speed, 1.0F), -1.0F, 1.0F) * most;
}

}  // namespace mesquite::games::quake1
