// From a body's own coordinates to the screen, and back.
#pragma once

#include <array>

#include "render/software/lightmap/run_kernels.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::render::software::lightmap {

// It is `depth` ahead of the eye, and appears at x / depth and y / depth. Until that division, lines stay straight.
struct ViewPoint {
  double x = 0;
  double y = 0;
  double depth = 0;
};

class Camera {
 public:
  Camera(const scene::LightmapWorld& world, const scene::Placement& body);

  Vec3 eye() const { return eye_; }

  ViewPoint view(Vec3 point) const {
    const Vec3 offset = point - eye_;
    const double depth = precise_dot(offset, forward_);
    return {lens_.centre_x * depth + lens_.focal_x * precise_dot(offset, right_),
            lens_.centre_y * depth - lens_.focal_y * precise_dot(offset, up_), depth};
  }

  // How far each pixel's ray goes in a direction, for each unit of depth.
  Gradient rays_along(Vec3 direction) const;
  Gradient nearness_of(const Plane& plane) const;

 private:
  scene::Lens lens_;
  Vec3 eye_;
  Vec3 forward_;
  Vec3 right_;
  Vec3 up_;
};

// Spreads values at a triangle's corners over its plane.
class Interpolator {
 public:
  explicit Interpolator(const std::array<ViewPoint, 3>& corners);

  bool is_clockwise() const { return volume_ > 0; }
  // The value times nearness.
  Gradient spread(double first, double second, double third) const {
    return (weights_[0] * first + weights_[1] * second + weights_[2] * third) * (1 / volume_);
  }

 private:
  std::array<Gradient, 3> weights_;
  double volume_;
};

}  // namespace mesquite::render::software::lightmap
