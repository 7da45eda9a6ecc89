// The planes of one patch. One that is nearly the same as an earlier one is replaced by it, which closes the cracks
// between facets, and makes their shapes depend on the order in which planes are asked for.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::collision {

// How far from a plane a point still counts as on it.
inline constexpr float plane_thickness = 0.1F;

// In single precision, as the original has it.
constexpr float height_above(const Plane& plane, Vec3 point) { return dot(point, plane.normal) - plane.distance; }

// Facing either way.
bool are_alike(const Plane& a, const Plane& b);

struct FacetSide {
  Plane plane;              // Facing outwards.
  bool is_flipped = false;  // From the way in which the pool has it.
};

class PlanePool {
 public:
  using Number = std::optional<std::size_t>;

  // Nothing if the points are in a line. They go clockwise about its normal.
  Number through(Vec3 a, Vec3 b, Vec3 c);
  FacetSide like(const Plane& plane);

  Plane operator[](std::size_t number) const { return planes_[number]; }
  // A measure of the time spent.
  std::size_t comparisons() const { return comparisons_; }

 private:
  std::vector<Plane> planes_;
  std::size_t comparisons_ = 0;
};

}  // namespace mesquite::games::quake3::collision
