// Trigonometry on Fixed and Angle by table, 8192 steps to the circle, with the 1993 tables' every rounding error.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "base/angle.hpp"
#include "base/fixed.hpp"

namespace mesquite {

inline constexpr std::size_t fine_steps = 8192;
inline constexpr std::size_t slope_steps = 2048;

// A circle and a quarter, so that a cosine is a sine a quarter further on.
extern const std::array<Fixed, fine_steps * 5 / 4> sine_table;
// From straight down to straight up: entry 2048 is just above level.
extern const std::array<Fixed, fine_steps / 2> tangent_table;
// For slopes from 0 to 1.
extern const std::array<Angle, slope_steps + 1> arctangent_table;

constexpr std::size_t fine_step(Angle angle) { return angle.raw >> 19; }

inline Fixed sine(Angle angle) { return sine_table[fine_step(angle)]; }
inline Fixed cosine(Angle angle) { return sine_table[fine_step(angle) + fine_steps / 4]; }

// The direction of a vector (R_PointToAngle). East for the zero vector.
inline Angle direction_of(Fixed x, Fixed y) {
  if (!x && !y) return {};
  const Fixed across = abs(x);
  const Fixed up = abs(y);
  const std::uint32_t is_steep = across > up ? 0 : 1;
  const auto rise = static_cast<std::uint32_t>(std::min(across.raw, up.raw));
  const auto run = static_cast<std::uint32_t>(std::max(across.raw, up.raw));
  const Angle off_axis =
      arctangent_table[run < 512 ? slope_steps : std::min<std::size_t>((rise << 3) / (run >> 8), slope_steps)];

  // By table, since no processor could foresee the octant. Three count back from one unit short of their axis.
  struct Octant {
    Angle axis;
    std::int32_t way;
  };
  constexpr Angle unit{1};
  static constexpr std::array<Octant, 8> octants{{{{}, 1},
                                                  {90_deg - unit, -1},
                                                  {180_deg - unit, -1},
                                                  {90_deg, 1},
                                                  {{}, -1},
                                                  {270_deg, 1},
                                                  {180_deg, 1},
                                                  {270_deg - unit, -1}}};
  const auto is_negative = [](Fixed part) { return static_cast<std::uint32_t>(part.raw) >> 31; };
  const auto [axis, way] = octants[4 * is_negative(y) + 2 * is_negative(x) + is_steep];
  return axis + Angle{off_axis.raw * static_cast<std::uint32_t>(way)};
}

}  // namespace mesquite
