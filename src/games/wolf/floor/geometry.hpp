// Directions and distances on the grid.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "scene/tile_grid.hpp"

namespace mesquite::games::wolf {

using scene::centre_of;
using scene::PerTile;
using scene::TilePoint;
using scene::TileSpot;

enum class Direction : std::uint8_t {
  East,
  NorthEast,
  North,
  NorthWest,
  West,
  SouthWest,
  South,
  SouthEast,
  None,
  Count
};

constexpr TileSpot step_of(Direction direction) {
  constexpr std::array<TileSpot, 9> steps{
      {{1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {0, 0}}};
  return steps[static_cast<std::size_t>(direction)];
}

constexpr Direction direction_of(TileSpot step) {
  using enum Direction;
  constexpr std::array compass{NorthWest, North, NorthEast, West, None, East, SouthWest, South, SouthEast};
  return compass[3 * (std::clamp(step.y, -1, 1) + 1) + std::clamp(step.x, -1, 1) + 1];
}

constexpr Direction opposite(Direction direction) {
  return direction_of({-step_of(direction).x, -step_of(direction).y});
}

constexpr int wrap_degrees(int degrees) { return (degrees % 360 + 360) % 360; }

// In whole degrees.
int bearing(TilePoint from, TilePoint to);

// Both distances are along whichever axis they are greater on.
inline int tiles_between(TileSpot a, TileSpot b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }
constexpr Fixed gap_between(TilePoint a, TilePoint b) { return std::max(abs(a.x - b.x), abs(a.y - b.y)); }

constexpr bool is_on_grid(TileSpot spot) {
  return spot.x >= 0 && spot.x < scene::grid_side && spot.y >= 0 && spot.y < scene::grid_side;
}

// Whether `holds` for any tile that a square touches.
bool touches_any(TilePoint centre, Fixed radius, auto&& holds) {
  for (int y = (centre.y - radius).to_int(); y <= (centre.y + radius).to_int(); ++y) {
    for (int x = (centre.x - radius).to_int(); x <= (centre.x + radius).to_int(); ++x) {
      if (holds(TileSpot{x, y})) return true;
    }
  }
  return false;
}

}  // namespace mesquite::games::wolf
