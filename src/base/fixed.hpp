// 16.16 fixed point that wraps and saturates as the original executables did, without undefined behaviour.
#pragma once

#include <cstdint>
#include <limits>

namespace mesquite {

constexpr std::int32_t wrapping_add(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}
constexpr std::int32_t wrapping_subtract(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}
constexpr std::int32_t wrapping_multiply(std::int32_t a, std::int32_t b) {
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) * static_cast<std::uint32_t>(b));
}

struct Fixed {
  static constexpr int fraction_bits = 16;

  std::int32_t raw = 0;

  static constexpr Fixed from_int(std::int32_t whole) { return {whole << fraction_bits}; }
  static constexpr Fixed lowest() { return {std::numeric_limits<std::int32_t>::min()}; }
  static constexpr Fixed highest() { return {std::numeric_limits<std::int32_t>::max()}; }

  // Rounds down.
  constexpr std::int32_t to_int() const { return raw >> fraction_bits; }
  constexpr double to_double() const { return raw / double{1 << fraction_bits}; }
  constexpr explicit operator bool() const { return raw != 0; }

  friend constexpr bool operator==(Fixed a, Fixed b) { return a.raw == b.raw; }
  friend constexpr bool operator<(Fixed a, Fixed b) { return a.raw < b.raw; }
  friend constexpr bool operator>(Fixed a, Fixed b) { return a.raw > b.raw; }
  friend constexpr bool operator<=(Fixed a, Fixed b) { return a.raw <= b.raw; }
  friend constexpr bool operator>=(Fixed a, Fixed b) { return a.raw >= b.raw; }

  friend constexpr Fixed operator+(Fixed a, Fixed b) { return {wrapping_add(a.raw, b.raw)}; }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return {wrapping_subtract(a.raw, b.raw)}; }
  friend constexpr Fixed operator-(Fixed a) { return Fixed{} - a; }
  friend constexpr Fixed operator*(Fixed a, std::int32_t b) { return {wrapping_multiply(a.raw, b)}; }
  friend constexpr Fixed operator*(std::int32_t a, Fixed b) { return b * a; }
  friend constexpr Fixed operator>>(Fixed a, int bits) { return {a.raw >> bits}; }
  friend constexpr Fixed operator<<(Fixed a, int bits) { return {a.raw << bits}; }

  // Rounds towards zero, unlike a shift. The divisor must not be zero.
  friend constexpr Fixed operator/(Fixed a, std::int32_t b) {
    return {static_cast<std::int32_t>(std::int64_t{a.raw} / b)};
  }

  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return {static_cast<std::int32_t>((std::int64_t{a.raw} * b.raw) >> fraction_bits)};
  }

  // The lowest value is its own magnitude, and so stays negative.
  friend constexpr Fixed abs(Fixed a) { return a.raw < 0 ? -a : a; }

  // Saturates once the quotient reaches 16384, half of what would fit. Demos depend on that threshold.
  friend constexpr Fixed operator/(Fixed a, Fixed b) {
    if ((abs(a) >> 14) >= abs(b) || !b) return (a.raw ^ b.raw) < 0 ? lowest() : highest();
    return {static_cast<std::int32_t>((std::int64_t{a.raw} << fraction_bits) / b.raw)};
  }

  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
};

consteval Fixed operator""_fx(unsigned long long whole) { return Fixed::from_int(static_cast<std::int32_t>(whole)); }

void fields(auto& archive, Fixed& value) { archive(value.raw); }

}  // namespace mesquite
