// Four numbers worked on at once. Each lane rounds as a lone float would.
#pragma once

#include <bit>
#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::collision {

inline constexpr int lane_count = 4;

using Floats = float __attribute__((vector_size(16)));
// Comparisons give these: all ones for true.
using Integers = std::int32_t __attribute__((vector_size(16)));

inline Floats in_all_lanes(float value) { return Floats{value, value, value, value}; }
inline Floats lesser(Floats a, Floats b) { return a < b ? a : b; }
inline Floats greater(Floats a, Floats b) { return a > b ? a : b; }
inline Floats magnitude(Floats a) { return std::bit_cast<Floats>(std::bit_cast<Integers>(a) & 0x7fff'ffff); }

inline float least_lane(Floats a) {
  const Floats pairs = lesser(a, __builtin_shufflevector(a, a, 2, 3, 0, 1));
  return std::min(pairs[0], pairs[1]);
}

inline float greatest_lane(Floats a) {
  const Floats pairs = greater(a, __builtin_shufflevector(a, a, 2, 3, 0, 1));
  return std::max(pairs[0], pairs[1]);
}

// A bit for each lane that is true.
inline unsigned bits_of(Integers truths) {
#ifdef __SSE__
  return __builtin_ia32_movmskps(std::bit_cast<Floats>(truths));
#else
  return (truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8);
#endif
}

struct Vectors {
  Floats x{};
  Floats y{};
  Floats z{};

  Vec3 lane(int number) const { return {x[number], y[number], z[number]}; }
  void set_lane(int number, Vec3 value) {
    x[number] = value.x;
    y[number] = value.y;
    z[number] = value.z;
  }
};

inline Vectors in_all_lanes(Vec3 a) { return {in_all_lanes(a.x), in_all_lanes(a.y), in_all_lanes(a.z)}; }
inline Vectors magnitude(const Vectors& a) { return {magnitude(a.x), magnitude(a.y), magnitude(a.z)}; }
inline Floats dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

}  // namespace mesquite::games::quake3::collision
