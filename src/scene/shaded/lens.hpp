// A place to look from, what can be seen from it, and the geometry of bases and convex polygons.
#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "scene/shaded/records.hpp"

namespace mesquite::scene::shaded {

constexpr Vec3 to_world(const Basis& axes, Vec3 own) { return axes[0] * own.x + axes[1] * own.y + axes[2] * own.z; }
constexpr Vec3 to_world(const Orientation& place, Vec3 own) { return place.origin + to_world(place.axes, own); }
constexpr Vec3 along(const Basis& axes, Vec3 world) {
  return {dot(world, axes[0]), dot(world, axes[1]), dot(world, axes[2])};
}
// The axes may be of any length.
Vec3 to_own(const Orientation& place, Vec3 world);
Box to_world(const Orientation& place, const Box& own);
bool is_finite(const Orientation& place);

// The game's choice, which decides which way up a portal's picture is.
Vec3 perpendicular_to(Vec3 unit);
// Anticlockwise, about a unit vector at right angles to it.
Vec3 turned(Vec3 vector, Vec3 pivot, float degrees);

class ConvexPolygon {
 public:
  void assign(Vec3 a, Vec3 b, Vec3 c) { points_ = {a, b, c}; }
  void assign(std::span<const Vec3> points) { points_.assign(points.begin(), points.end()); }
  // Returns whether any is left. A point within `slack` of a plane is on it.
  bool keep_front(std::span<const Plane> planes, float slack = 0);
  std::span<const Vec3> points() const { return points_; }

 private:
  std::vector<Vec3> points_;
  std::vector<Vec3> kept_;
};

// A part of a picture, from -1 at the left and bottom to 1. It starts empty.
struct Window {
  float left = 1;
  float right = -1;
  float bottom = 1;
  float top = -1;

  bool is_empty() const { return !(left < right && bottom < top); }
};

struct Lens {
  Orientation eye;
  float half_width = 1;  // At a distance of 1.
  float half_height = 1;
  // Only what is before it is drawn: nothing between a portal's camera and its opening. Usually that is everything.
  Plane opening{{}, -1};
  bool is_mirrored = false;

  // Of the pyramid behind that window. They face inwards.
  std::array<Plane, 4> sides(const Window& window = {-1, 1, -1, 1}) const;
  // The points are within its sides.
  void widen(Window& window, std::span<const Vec3> points) const;
};

inline bool is_outside(const Box& box, std::span<const Plane> planes) {
  for (const Plane& plane : planes) {
    if (dot(plane.normal, box.corner_towards(plane.normal)) < plane.distance) return true;
  }
  return false;
}

}  // namespace mesquite::scene::shaded
