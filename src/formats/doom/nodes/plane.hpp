// Floating-point geometry for the builders. It uses only operations that IEEE 754 rounds alike on every machine.
#pragma once

#include <cmath>

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// In map units.
struct Vector {
  double x = 0;
  double y = 0;

  friend Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
  friend Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
  friend Vector operator*(Vector a, double scale) { return {a.x * scale, a.y * scale}; }
  friend double dot(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
  friend double length(Vector a) { return std::sqrt(dot(a, a)); }
};

inline Vector to_vector(Point point) { return {point.x.to_double(), point.y.to_double()}; }

inline Point to_point(Vector vector) {
  const auto fixed = [](double units) { return Fixed{static_cast<std::int32_t>(std::llround(units * (1_fx).raw))}; };
  return {fixed(vector.x), fixed(vector.y)};
}

// Where a quantity that runs evenly from `at_a` to `at_b` is zero.
inline Vector crossing(Vector a, Vector b, double at_a, double at_b) { return a + (b - a) * (at_a / (at_a - at_b)); }

// An endless directed line.
struct Plane {
  Vector origin;
  Vector direction;

  static Plane through(Vector from, Vector to) { return {from, to - from}; }

  // Positive in front, which is on the right. It is the distance times the length of `direction`.
  double height_of(Vector point) const {
    return direction.y * (point.x - origin.x) - direction.x * (point.y - origin.y);
  }

  // A height below this is rounding. A whole-numbered point that is off a line has a height of at least 1.
  double thickness() const { return 1e-6 * (std::abs(direction.x) + std::abs(direction.y)); }

  // Positions along it, with `origin` at 0 and `direction` as the unit.
  Vector at(double position) const { return origin + direction * position; }
  double position_of(Vector point) const { return dot(point - origin, direction) / dot(direction, direction); }
};

inline Plane plane_of(const Map& map, const Line& line) {
  return Plane::through(to_vector(map.vertices[line.from]), to_vector(map.vertices[line.to]));
}

}  // namespace mesquite::formats::doom
