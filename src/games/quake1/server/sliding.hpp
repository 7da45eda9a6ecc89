// The two ways in which anything moves: straight until it is stopped, or sliding along what it meets.
#pragma once

#include <optional>

#include "games/quake1/server/collision.hpp"

namespace mesquite::games::quake1 {

inline constexpr float step_height = 18;

constexpr bool is_floor(const Plane& plane) { return plane.normal.z > 0.7; }

// With a `bounce` of 1 it slides, and with more it rebounds.
Vec3 deflected(Vec3 velocity, Vec3 normal, float bounce = 1);

// It touches what stops it, and the triggers where it ends.
Trace shove(Server& server, Entity entity, Vec3 distance);

struct Slide {
  bool met_floor = false;
  bool is_jammed = false;    // It had no way to go.
  std::optional<Vec3> wall;  // The normal of the last upright plane that it met.

  bool was_barred() const { return is_jammed || wall; }
};

// At its own velocity, which changes as it goes. It touches what it meets, but is not placed.
Slide slide(Server& server, Entity entity, float seconds);

}  // namespace mesquite::games::quake1
