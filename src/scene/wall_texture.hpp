// Composes a wall texture from its patches, with the original's quirks, which maps were lined up against.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/bytes.hpp"
#include "formats/picture.hpp"
#include "scene/shades.hpp"

namespace mesquite::scene {

// This many bytes can be read after any texel of a sector game's art, so that drawing may load whole vectors.
inline constexpr std::size_t texel_padding = 128;

// The original's solid walls repeat after this many rows, whatever their textures' heights.
inline constexpr int classic_wall_period = 128;

struct PlacedPatch {
  const formats::Picture* picture = nullptr;
  int x = 0;
  int y = 0;
};

// A texture for solid walls and skies.
struct WallTexture {
  int height = 1;
  // Columns repeat at the largest power of two that fits the width.
  int column_mask = 0;
  // Texels stored for each column: a power of two, at least the height and the classic period.
  int rows = classic_wall_period;
  CacheAligned<std::uint8_t> texels;
  Shades shades;

  const std::uint8_t* column(int x) const { return &texels[static_cast<std::size_t>(x & column_mask) * rows]; }
};

// The sides are at least 1.
WallTexture compose_solid(int width, int height, std::span<const PlacedPatch> patches,
                          std::span<const formats::ColourMap> light_tables);

inline constexpr int tall_sky_height = 200;
inline constexpr int tall_sky_rows = 512;

// Palette indices, since no light falls on it. Its foot is on the horizon, and below that it is mirrored.
struct SkyTexture {
  int column_mask = 0;
  Bytes texels;

  const std::uint8_t* column(int x) const { return &texels[static_cast<std::size_t>(x & column_mask) * tall_sky_rows]; }
};

SkyTexture compose_sky(int width, int height, std::span<const PlacedPatch> patches);

// A texture for the middle of a two-sided line, with its holes. Its width is a power of two.
formats::Picture compose_masked(int width, int height, std::span<const PlacedPatch> patches);

}  // namespace mesquite::scene
