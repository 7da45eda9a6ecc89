// What lies along a straight path, nearest first (P_PathTraverse).
#pragma once

#include <optional>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

enum class Seek : std::uint8_t { Lines, LinesAndActors };

// Returns the path as it was traced: one that starts on a cell's edge is nudged off it.
Segment trace_path(Level& level, Point from, Point to, Seek seek);

// The next thing that the last trace crossed.
inline std::optional<Crossing> next_crossing(Level& level) {
  std::vector<Crossing>& crossings = level.scratch.crossings;
  if (crossings.empty()) return std::nullopt;
  const Crossing nearest = crossings.back();
  crossings.pop_back();
  return nearest;
}

// Only whole units of the range count.
inline Point end_of_ray(Point from, Angle angle, Fixed range) {
  return from + Point{cosine(angle) * range.to_int(), sine(angle) * range.to_int()};
}

}  // namespace mesquite::games::sector
