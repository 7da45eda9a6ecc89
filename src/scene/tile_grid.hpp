// A world of square tiles, as Wolfenstein 3D's rays meet it. The simulation casts into it as well as the renderer.
#pragma once

#include <array>
#include <cstdint>

#include "base/fixed.hpp"

namespace mesquite::scene {

inline constexpr int grid_side = 64;

// From the north-west corner.
struct TileSpot {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(TileSpot, TileSpot) = default;
  friend constexpr TileSpot operator+(TileSpot a, TileSpot b) {
    return {wrapping_add(a.x, b.x), wrapping_add(a.y, b.y)};
  }
};

// A tile is 1 across.
struct TilePoint {
  Fixed x;
  Fixed y;

  constexpr TileSpot spot() const { return {x.to_int(), y.to_int()}; }

  friend constexpr bool operator==(TilePoint, TilePoint) = default;
  friend constexpr TilePoint operator+(TilePoint a, TilePoint b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr TilePoint operator-(TilePoint a, TilePoint b) { return {a.x - b.x, a.y - b.y}; }
};

void fields(auto& archive, TileSpot& spot) { archive(spot.x, spot.y); }
void fields(auto& archive, TilePoint& point) { archive(point.x, point.y); }

constexpr TilePoint centre_of(TileSpot spot) {
  return {Fixed::from_int(spot.x) + 1_fx / 2, Fixed::from_int(spot.y) + 1_fx / 2};
}

// Any spot is safe: one off the edge wraps round.
template <class Value>
struct PerTile {
  std::array<Value, std::size_t{grid_side} * grid_side> values{};  // Column by column.

  static constexpr std::size_t index(TileSpot spot) {
    return (static_cast<unsigned>(spot.x) * grid_side + static_cast<unsigned>(spot.y)) % (grid_side * grid_side);
  }
  constexpr Value& operator[](TileSpot spot) { return values[index(spot)]; }
  constexpr const Value& operator[](TileSpot spot) const { return values[index(spot)]; }
};

template <class Value>
void fields(auto& archive, PerTile<Value>& grid) {
  archive(grid.values);
}

// In the original's bits, because maps play on how they mix: the floor beside a door is solid, and invisible.
struct Tile {
  static constexpr std::uint8_t beside_door_bit = 0x40;
  static constexpr std::uint8_t door_bit = 0x80;
  static constexpr std::uint8_t pushed_bits = door_bit | beside_door_bit;

  std::uint8_t bits = 0;

  constexpr bool is_open() const { return bits == 0; }
  constexpr bool is_door() const { return (bits & pushed_bits) == door_bit; }
  constexpr bool is_pushed() const { return (bits & pushed_bits) == pushed_bits; }
  constexpr bool is_beside_door() const { return (bits & pushed_bits) == beside_door_bit; }
  // Of a wall from 1, or of a door from 0.
  constexpr int number() const { return bits & ~pushed_bits; }
};

void fields(auto& archive, Tile& tile) { archive(tile.bits); }

inline constexpr std::size_t max_doors = 64;

struct TileGrid {
  PerTile<Tile> tiles;
  std::array<std::uint16_t, max_doors> door_gaps{};  // From 0, shut, to 65535.
  Fixed pushed_by;                                   // How far the moving wall has sunk into its tile.
};

void fields(auto& archive, TileGrid& grid) { archive(grid.tiles, grid.door_gaps, grid.pushed_by); }

}  // namespace mesquite::scene
