// The loops that touch every pixel of a shaded world. Each instruction set has its own, and all give the plain ones'
// pixels, for any numbers at all.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "render/software/kernels.hpp"
#include "render/software/pixel_grid.hpp"
#include "render/software/shaded/sheets.hpp"

namespace mesquite::render::software::shaded {

using formats::quake3::Blend;
using formats::quake3::Factor;
using AlphaTest = formats::quake3::Stage::AlphaTest;

inline constexpr int block_side = 4;
inline constexpr int block_pixels = block_side * block_side;
inline constexpr int tile_width = 128;
inline constexpr int tile_height = 64;
inline constexpr int tile_blocks = tile_width * tile_height / block_pixels;

inline constexpr Argb opaque = 0xFF00'0000;

// Its pixels are stored block by block. The alpha of its colours is garbage.
struct Tile {
  alignas(64) std::array<Argb, std::size_t{tile_width} * tile_height> colours;
  // 1 at the near plane, and 0 infinitely far away.
  alignas(64) std::array<float, std::size_t{tile_width} * tile_height> nearness;
  Rect bounds;
};

// The pixels of one square that a triangle covers.
struct Block {
  std::uint16_t triangle = 0;
  std::uint16_t mask = 0;   // Row by row, from the lowest bit.
  std::uint16_t place = 0;  // Among its tile's.
  // Of its first pixel, from the first of the triangle's bounds.
  std::int16_t x = 0;
  std::int16_t y = 0;
};

// Where a pixel of the screen is within its tile: which block, and which pixel.
constexpr unsigned place_of(unsigned x, unsigned y) {
  return y % tile_height / block_side * (tile_width / block_side) + x % tile_width / block_side;
}
constexpr unsigned pixel_of(unsigned x, unsigned y) {
  return place_of(x, y) * block_pixels + y % block_side * block_side + x % block_side;
}

// A number that changes evenly over the screen, from the first pixel of a triangle's bounds.
struct Slope {
  float start = 0;
  float across = 0;
  float down = 0;

  constexpr float at(float x, float y) const { return (start + down * y) + across * x; }
};

// From its upper end, so that the triangles on both sides of it agree about every row. Pixels' centres are at whole
// numbers.
struct Edge {
  float x = 0;
  float y = 0;
  float lean = 0;

  constexpr float at(float row) const { return x + (row - y) * lean; }
};

struct alignas(64) Triangle {
  Rect bounds;
  // One side is the whole edge, and the other is the upper and then the lower.
  Edge whole;
  Edge upper;
  Edge lower;
  Slope nearness;
  // The weights of the second and third corners are these over the total.
  Slope second;
  Slope third;
  Slope total;
  std::array<std::uint32_t, 3> corners{};  // Where each one's samples start.
};

// What one coat is at one corner.
struct Sample {
  Vec3 place;
  Argb tint = 0;
};

// A stage, a light or a fog.
struct Coat {
  enum class Source : std::uint8_t {
    Picture,  // A sample's x and y are s and t.
    Plain,    // All of `colour`.
    Light,    // A sample is the way from the light, in units of its radius.
    Fog,      // A sample's x is the thickness, and its y is the part of that which lies in the fog.
  };
  enum class Tint : std::uint8_t { None, Even, OfCorners };

  const Sheet* sheet = nullptr;
  Argb colour = 0;
  Source source = Source::Plain;
  Tint tint = Tint::None;  // An even one is `colour`.
  AlphaTest test = AlphaTest::None;
  Blend blend;
};

struct DepthRule {
  enum class Test : std::uint8_t { None, AsNear, Equal };

  Test test = Test::None;
  bool writes = false;
};

// The first coat's test decides which pixels are drawn, and its blend says how they meet the tile. The others are
// tested and blended onto the first.
struct Paintwork {
  std::span<const Coat> coats;
  const Triangle* triangles = nullptr;
  const Sample* samples = nullptr;  // A corner's number leads from here to its sample of the first coat.
  bool settles_depth = false;       // Depth is tested again after alpha, and written.
};

inline constexpr std::size_t most_blocks_at_once = 16;

struct Kernels {
  // Lists the blocks in which some pixel of the triangle passes the rule, and returns their end. There is room for a
  // tile's worth.
  Block* (*cover)(const Triangle& triangle, std::uint16_t number, DepthRule rule, Tile& tile, Block* blocks);
  // In order. No mask is empty.
  void (*paint)(const Paintwork& work, std::span<const Block> blocks, Tile& tile);
  // As Xrgb32. The rows begin with its first pixel.
  void (*write)(const Tile& tile, Lines<std::uint8_t> rows);
};

extern const Kernels plain_kernels;

// By the name of the software renderer's own.
const Kernels& kernels_named(std::string_view name);

}  // namespace mesquite::render::software::shaded
