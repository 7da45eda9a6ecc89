// What is swept, in the terms of what it is swept against.
#pragma once

#include <cmath>
#include <cstdint>

#include "games/quake3/collision/trace.hpp"

namespace mesquite::games::quake3::collision {

// A mover stops this far short of what it hits, so that rounding never leaves it inside.
inline constexpr float clearance = 0.125F;

struct Mover {
  Mover() = default;
  explicit Mover(const Sweep& sweep)
      : start(sweep.start + sweep.box.centre()),
        end(sweep.end + sweep.box.centre()),
        half_size(sweep.box.high - sweep.box.centre()),
        mask(sweep.mask),
        is_still(sweep.start == sweep.end),
        is_capsule(sweep.is_capsule) {
    if (!is_capsule) return;
    radius = std::min(half_size.x, half_size.z);
    spine = {0, 0, half_size.z - radius};
  }

  bool is_ray() const { return half_size == Vec3{}; }
  // From its centre, along each axis.
  Vec3 extent() const {
    return is_capsule ? Vec3{std::abs(spine.x), std::abs(spine.y), std::abs(spine.z)} + all_axes(radius) : half_size;
  }
  Box bounds() const { return Box{lowest(start, end), highest(start, end)}.widened(extent()); }
  // Whether arithmetic on it stays finite.
  bool is_usable() const { return dot(start, start) + dot(end, end) + dot(half_size, half_size) < 1e30F; }

  Vec3 start;  // Of its centre.
  Vec3 end;
  Vec3 half_size;
  Vec3 spine;  // From a capsule's centre to that of its top.
  float radius = 0;
  std::int32_t mask = 0;
  bool is_still = false;
  bool is_capsule = false;
};

}  // namespace mesquite::games::quake3::collision
