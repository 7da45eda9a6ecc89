// An endless landscape of mountains, valleys and lakes.
#pragma once

#include "terrain/layout.hpp"

namespace mesquite::terrain {

inline constexpr int generated_texels_per_cell = 8;
inline constexpr double generated_cell_metres = 8;
// A lake's bed is nearly flat, so that it serves as the water's surface and still tells the depth.
inline constexpr float generated_lowest = -1;
inline constexpr float generated_highest = 1100;

Page generate_heights(Cell page, Place metres_per_cell, std::uint32_t seed);

}  // namespace mesquite::terrain
