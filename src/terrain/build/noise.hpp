// Random values on an endless grid, and smooth ones between them.
#pragma once

#include <cmath>
#include <cstdint>

namespace mesquite::terrain {

// From -1 to 1.
inline float white_noise(std::uint32_t x, std::uint32_t y, std::uint32_t seed) {
  std::uint32_t bits = (x * 0x9E37'79B1 ^ y * 0x85EB'CA77) + seed * 0xC2B2'AE3D;
  bits = (bits ^ bits >> 15) * 0x2C1B'3C6D;
  bits = (bits ^ bits >> 13) * 0x297A'2D39;
  return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

struct SlopedValue {
  float value = 0;
  float east = 0;  // Its rise for each unit.
  float south = 0;
};

// For coordinates within a thousand million of zero.
inline SlopedValue smooth_noise(double x, double y, std::uint32_t seed) {
  // Made positive, so that a cast rounds down.
  constexpr double bias = 0x1p30;
  const auto column = static_cast<std::uint32_t>(x + bias);
  const auto row = static_cast<std::uint32_t>(y + bias);
  const auto across = static_cast<float>(x + bias - column);
  const auto down = static_cast<float>(y + bias - row);
  const float corner = white_noise(column, row, seed);
  const float east = white_noise(column + 1, row, seed) - corner;
  const float south = white_noise(column, row + 1, seed) - corner;
  const float twist = white_noise(column + 1, row + 1, seed) - corner - east - south;
  const float u = across * across * (3 - 2 * across);
  const float v = down * down * (3 - 2 * down);
  return {corner + east * u + (south + twist * u) * v, (east + twist * v) * 6 * across * (1 - across),
          (south + twist * u) * 6 * down * (1 - down)};
}

// Clamped from 0 to 1, in a form that loops can be vectorised with.
inline float saturated(float value) { return (std::abs(value) - std::abs(value - 1) + 1) / 2; }

}  // namespace mesquite::terrain
