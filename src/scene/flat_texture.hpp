// The texture of a floor or ceiling, laid out so that a line across it in any direction can be drawn with vectors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "scene/shades.hpp"

namespace mesquite::scene {

inline constexpr int flat_side = 64;
// Palette indices, row by row.
using FlatPixels = std::array<std::uint8_t, std::size_t{flat_side} * flat_side>;

struct FlatTexture {
  // The pattern goes on past its right and bottom edges, so that 16 by 16 texels can be read from anywhere in it.
  static constexpr int stride = flat_side + 16;
  using Texels = std::array<std::uint8_t, std::size_t{stride} * stride>;

  alignas(flat_side) FlatPixels packed;  // By rows, and without that margin.
  Texels by_rows;
  Texels by_columns;
  Shades shades;
};

FlatTexture compose_flat(FlatPixels pixels, std::span<const formats::ColourMap> light_tables);

}  // namespace mesquite::scene
