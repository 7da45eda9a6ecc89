// Binary angles: the whole circle is the whole range of 32 bits, anticlockwise from east.
#pragma once

#include <compare>
#include <cstdint>

namespace mesquite {

struct Angle {
  std::uint32_t raw = 0;

  // Exact for multiples of 45, and rounded down otherwise.
  static constexpr Angle from_degrees(std::int64_t degrees) {
    return {static_cast<std::uint32_t>((degrees << 32) / 360)};
  }
  static constexpr Angle from_signed(std::int32_t turn) { return {static_cast<std::uint32_t>(turn)}; }

  // Negative for a clockwise turn of less than half the circle.
  constexpr std::int32_t to_signed() const { return static_cast<std::int32_t>(raw); }

  friend constexpr auto operator<=>(Angle, Angle) = default;
  friend constexpr Angle operator+(Angle a, Angle b) { return {a.raw + b.raw}; }
  friend constexpr Angle operator-(Angle a, Angle b) { return {a.raw - b.raw}; }
  friend constexpr Angle operator-(Angle a) { return {0U - a.raw}; }
  friend constexpr Angle operator*(Angle a, std::int32_t b) { return {a.raw * static_cast<std::uint32_t>(b)}; }
  friend constexpr Angle operator/(Angle a, std::uint32_t b) { return {a.raw / b}; }

  constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
  constexpr Angle& operator-=(Angle other) { return *this = *this - other; }
};

consteval Angle operator""_deg(unsigned long long degrees) {
  return Angle::from_degrees(static_cast<std::int64_t>(degrees));
}

void fields(auto& archive, Angle& value) { archive(value.raw); }

}  // namespace mesquite
