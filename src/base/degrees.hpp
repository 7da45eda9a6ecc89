// Trigonometry from plain arithmetic, so that unlike the C library's it gives the same bits on every machine.
#pragma once

#include "base/vec3.hpp"

namespace mesquite {

// The unit vector at that yaw: its cosine and sine.
Vec3 heading(float degrees);

// From -180 to 180. Multiples of 45 are exact.
double degrees_towards(double x, double y);

// From 0 up to 360, in steps of a 65536th of a turn.
float wrapped_degrees(float degrees);

// The shorter way round, for each of three angles.
Vec3 between_angles(Vec3 from, Vec3 to, float part);

struct Axes {
  Vec3 forward{1, 0, 0};
  Vec3 right{0, -1, 0};
  Vec3 up{0, 0, 1};

  // A body's own x is forward, y is left and z is up.
  constexpr Vec3 to_world(Vec3 own) const { return forward * own.x - right * own.y + up * own.z; }
  constexpr Vec3 to_own(Vec3 world) const { return {dot(world, forward), -dot(world, right), dot(world, up)}; }
};

// Positive pitch looks down.
Axes axes_of(Vec3 angles);

}  // namespace mesquite
