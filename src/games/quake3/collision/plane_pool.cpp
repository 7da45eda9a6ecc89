#include "games/quake3/collision/plane_pool.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::quake3::collision {
namespace {

bool nearly_equal(const Plane& a, const Plane& b) {
  const Vec3 turn = a.normal - b.normal;
  return std::abs(a.distance - b.distance) < 0.02 &&
         std::max({std::abs(turn.x), std::abs(turn.y), std::abs(turn.z)}) < 0.0001;
}

}  // namespace

bool are_alike(const Plane& a, const Plane& b) { return nearly_equal(a, b) || nearly_equal(a, b.flipped()); }

PlanePool::Number PlanePool::through(Vec3 a, Vec3 b, Vec3 c) {
  const Vec3 across = cross(c - a, b - a);
  if (dot(across, across) == 0) return std::nullopt;
  const Vec3 normal = normalised(across);
  comparisons_ += planes_.size();
  const auto found = std::ranges::find_if(planes_, [&](const Plane& plane) {
    const auto holds = [&](Vec3 point) { return std::abs(height_above(plane, point)) < plane_thickness; };
    return holds(a) && holds(b) && holds(c) && dot(normal, plane.normal) >= 0;
  });
  if (found != planes_.end()) return found - planes_.begin();
  planes_.push_back({normal, dot(a, normal)});
  return planes_.size() - 1;
}

FacetSide PlanePool::like(const Plane& plane) {
  comparisons_ += planes_.size();
  const auto found = std::ranges::find_if(planes_, [&](const Plane& each) { return are_alike(each, plane); });
  if (found == planes_.end()) return {planes_.emplace_back(plane)};
  return nearly_equal(*found, plane) ? FacetSide{*found} : FacetSide{found->flipped(), true};
}

}  // namespace mesquite::games::quake3::collision
