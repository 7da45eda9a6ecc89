// A curved patch as a grid of points that lie on it, close enough together for collision.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/quake3/bsp.hpp"

namespace mesquite::games::quake3::collision {

// Twice what the original has room for.
inline constexpr std::size_t max_grid_side = 257;

struct PatchGrid {
  std::vector<std::vector<Vec3>> rows;
  // Whether the last meets the first, as round a pillar.
  bool rows_close = false;
  bool columns_close = false;
};

// Nothing if it would be past the limit.
std::optional<PatchGrid> flatten_patch(std::span<const formats::quake3::MapVertex> control_points, std::size_t width);

}  // namespace mesquite::games::quake3::collision
