// Points, planes and boxes in single precision, as the Quakes have them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace mesquite {

// Also pitch, yaw and roll, in degrees.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  constexpr float& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr float operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator-(Vec3 a) { return Vec3{} - a; }
  friend constexpr Vec3 operator*(Vec3 a, float scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
  constexpr Vec3& operator+=(Vec3 other) { return *this = *this + other; }
  constexpr Vec3& operator-=(Vec3 other) { return *this = *this - other; }
};

void fields(auto& archive, Vec3& vector) { archive(vector.x, vector.y, vector.z); }

constexpr Vec3 all_axes(float value) { return {value, value, value}; }
constexpr Vec3 flattened(Vec3 a) { return {a.x, a.y, 0}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr Vec3 between(Vec3 from, Vec3 to, float part) { return from + (to - from) * part; }
constexpr Vec3 lowest(Vec3 a, Vec3 b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec3 highest(Vec3 a, Vec3 b) { return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)}; }
// For where rounding would put a point on the wrong side of a plane.
constexpr double precise_dot(Vec3 a, Vec3 b) { return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z; }

inline float length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline bool is_finite(Vec3 a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }

// Zero stays zero.
inline Vec3 normalised(Vec3 a) {
  const float size = length(a);
  return size == 0 ? a : a * (1 / size);
}

// Towards zero. What does not fit gives the least integer, as on x86, where a cast would be undefined.
constexpr std::int32_t truncated(double value) {
  return value > -0x1p31 && value < 0x1p31 ? static_cast<std::int32_t>(value)
                                           : std::numeric_limits<std::int32_t>::min();
}
// Halves go away from zero.
constexpr std::int32_t rounded(double value) { return truncated(value > 0 ? value + 0.5 : value - 0.5); }

struct Plane {
  Vec3 normal;
  float distance = 0;

  constexpr float height_of(Vec3 point) const { return static_cast<float>(precise_dot(normal, point) - distance); }
  constexpr Plane flipped() const { return {-normal, -distance}; }
};

struct Box {
  Vec3 low;
  Vec3 high;

  friend constexpr bool operator==(const Box&, const Box&) = default;
  friend constexpr Box operator+(const Box& box, Vec3 offset) { return {box.low + offset, box.high + offset}; }

  constexpr Vec3 size() const { return high - low; }
  constexpr Vec3 centre() const { return (low + high) * 0.5F; }
  constexpr Box widened(Vec3 margin) const { return {low - margin, high + margin}; }
  // The corner that lies furthest in a direction.
  constexpr Vec3 corner_towards(Vec3 way) const {
    return {way.x < 0 ? low.x : high.x, way.y < 0 ? low.y : high.y, way.z < 0 ? low.z : high.z};
  }
  constexpr bool touches(const Box& other) const {
    return low.x <= other.high.x && low.y <= other.high.y && low.z <= other.high.z && high.x >= other.low.x &&
           high.y >= other.low.y && high.z >= other.low.z;
  }
};

}  // namespace mesquite
