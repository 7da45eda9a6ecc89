#include "render/software/lightmap/camera.hpp"

namespace mesquite::render::software::lightmap {
namespace {

// Zero on the line through both points.
Gradient distance_from_line(const ViewPoint& a, const ViewPoint& b) {
  const double across = a.y * b.depth - a.depth * b.y;
  const double down = a.depth * b.x - a.x * b.depth;
  return {a.x * b.y - a.y * b.x + (across + down) / 2, across, down};
}

}  // namespace

Camera::Camera(const scene::LightmapWorld& world, const scene::Placement& body)
    : lens_(world.lens),
      eye_(body.to_own(world.eye.origin)),
      forward_(body.axes.to_own(world.eye.axes.forward)),
      right_(body.axes.to_own(world.eye.axes.right)),
      up_(body.axes.to_own(world.eye.axes.up)) {}

Gradient Camera::rays_along(Vec3 direction) const {
  const double across = precise_dot(direction, right_) / lens_.focal_x;
  const double down = -precise_dot(direction, up_) / lens_.focal_y;
  return {precise_dot(direction, forward_) + across * (0.5 - lens_.centre_x) + down * (0.5 - lens_.centre_y), across,
          down};
}

Gradient Camera::nearness_of(const Plane& plane) const {
  return rays_along(plane.normal) * (1 / (plane.distance - precise_dot(plane.normal, eye_)));
}

Interpolator::Interpolator(const std::array<ViewPoint, 3>& corners)
    : weights_{distance_from_line(corners[1], corners[2]), distance_from_line(corners[2], corners[0]),
               distance_from_line(corners[0], corners[1])},
      volume_(weights_[0].across * corners[0].x + weights_[0].down * corners[0].y +
              (corners[1].x * corners[2].y - corners[1].y * corners[2].x) * corners[0].depth) {}

}  // namespace mesquite::render::software::lightmap
