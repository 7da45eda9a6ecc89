// A floor of Wolfenstein 3D, and where a player can get to on it.
#pragma once

#include <array>
#include <vector>

#include "formats/wolf/map_file.hpp"
#include "scene/tile_grid.hpp"

namespace mesquite::study {

using scene::TileSpot;

struct Tiles {
  static constexpr int side = formats::wolf::map_side;
  static constexpr int count = side * side;
  static constexpr std::array<TileSpot, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  const formats::wolf::Map& map;

  static constexpr bool holds(TileSpot spot) { return spot.x >= 0 && spot.x < side && spot.y >= 0 && spot.y < side; }
  static constexpr int index_of(TileSpot spot) { return spot.y * side + spot.x; }
  // Row by row.
  static std::vector<TileSpot> all();

  // Zero beyond the edge.
  int wall(TileSpot spot) const { return holds(spot) ? map.walls[index_of(spot)] : 0; }
  int object(TileSpot spot) const { return holds(spot) ? map.objects[index_of(spot)] : 0; }

  // Doors are not.
  bool is_solid(TileSpot spot) const;
  // From the starts, through doors and walls that can be pushed. With no start, all that is not solid.
  std::vector<TileSpot> reachable() const;
};

}  // namespace mesquite::study
