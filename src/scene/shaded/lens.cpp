#include "scene/shaded/lens.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "base/degrees.hpp"

namespace mesquite::scene::shaded {

Vec3 to_own(const Orientation& place, Vec3 world) {
  Vec3 own = along(place.axes, world - place.origin);
  for (int axis = 0; axis < 3; ++axis) own[axis] /= std::max(dot(place.axes[axis], place.axes[axis]), 1e-12F);
  return own;
}

Box to_world(const Orientation& place, const Box& own) {
  Vec3 reach;
  for (int axis = 0; axis < 3; ++axis) {
    const Vec3 half = place.axes[axis] * (own.size()[axis] / 2);
    reach += highest(half, -half);
  }
  const Vec3 centre = to_world(place, own.centre());
  return {centre - reach, centre + reach};
}

bool is_finite(const Orientation& place) {
  return mesquite::is_finite(place.origin + place.axes[0] + place.axes[1] + place.axes[2]);
}

Vec3 perpendicular_to(Vec3 unit) {
  int least = 0;
  for (int axis = 1; axis < 3; ++axis) {
    if (std::abs(unit[axis]) < std::abs(unit[least])) least = axis;
  }
  return normalised(upright[least] - unit * unit[least]);
}

Vec3 turned(Vec3 vector, Vec3 pivot, float degrees) {
  const Vec3 way = heading(degrees);
  return vector * way.x + cross(pivot, vector) * way.y;
}

bool ConvexPolygon::keep_front(std::span<const Plane> planes, float slack) {
  for (const Plane& plane : planes) {
    const auto is_before = [&](Vec3 point) { return plane.height_of(point) > slack; };
    const auto is_behind = [&](Vec3 point) { return plane.height_of(point) < -slack; };
    if (std::ranges::none_of(points_, is_before)) return false;
    if (std::ranges::none_of(points_, is_behind)) continue;
    kept_.clear();
    for (std::size_t i = 0; i < points_.size(); ++i) {
      const Vec3 from = points_[i];
      const Vec3 to = points_[(i + 1) % points_.size()];
      const float start = plane.height_of(from);
      const float end = plane.height_of(to);
      if (start >= -slack) kept_.push_back(from);
      if (std::min(start, end) < -slack && std::max(start, end) > slack)
        kept_.push_back(between(from, to, start / (start - end)));
    }
    // Only rounding could make one plane add more than one point.
    kept_.resize(std::min(kept_.size(), points_.size() + 1));
    points_.swap(kept_);
  }
  return points_.size() >= 3;
}

std::array<Plane, 4> Lens::sides(const Window& window) const {
  const auto side = [&](Vec3 own) {
    const Vec3 normal = normalised(to_world(eye.axes, own));
    return Plane{normal, dot(normal, eye.origin)};
  };
  return {side({-window.left * half_width, -1, 0}), side({window.right * half_width, 1, 0}),
          side({-window.bottom * half_height, 0, 1}), side({window.top * half_height, 0, -1})};
}

void Lens::widen(Window& window, std::span<const Vec3> points) const {
  for (const Vec3 point : points) {
    const Vec3 own = along(eye.axes, point - eye.origin);
    if (!(own.x > 0.01F)) {
      window = {-1, 1, -1, 1};
      return;
    }
    const float x = std::clamp(-own.y / (own.x * half_width), -1.0F, 1.0F);
    const float y = std::clamp(own.z / (own.x * half_height), -1.0F, 1.0F);
    window = {std::min(window.left, x), std::max(window.right, x), std::min(window.bottom, y), std::max(window.top, y)};
  }
}

}  // namespace mesquite::scene::shaded
