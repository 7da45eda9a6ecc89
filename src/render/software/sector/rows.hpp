// Some rows of one column.
#pragma once

#include <cstdint>

namespace mesquite::render::software::sector {

// A compact Interval, since there is one for each column of each wall and plane.
struct Rows {
  std::int16_t top = 0;
  std::int16_t bottom = 0;  // The row after the last.

  constexpr Rows() = default;
  constexpr Rows(int first, int end) : top(static_cast<std::int16_t>(first)), bottom(static_cast<std::int16_t>(end)) {}

  constexpr bool empty() const { return bottom <= top; }
  constexpr int size() const { return bottom - top; }

  friend constexpr bool operator==(Rows, Rows) = default;
};

}  // namespace mesquite::render::software::sector
