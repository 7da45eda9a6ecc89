// Wolfenstein 3D's eye and rays, with every rounding of the DOS game: they decide its play as well as its picture.
#pragma once

#include <array>
#include <cstdint>

#include "scene/tile_grid.hpp"

namespace mesquite::scene {

// The DOS game's largest view.
inline constexpr int classic_view_width = 304;
inline constexpr int classic_view_height = 152;
inline constexpr int classic_view_centre = classic_view_width / 2 - 1;
// Columns from the centre for each tile to the side at a depth of one, and a wall's height there.
inline constexpr int classic_view_scale = 207;

// The eye is this far behind the player, and sees nothing nearer than the second.
inline constexpr Fixed focal_length{0x5700};
inline constexpr Fixed nearest_depth{0x5800};

// A sine or cosine. Multiplying works on magnitudes, so it rounds towards zero.
struct Ratio {
  std::int32_t raw = 0;  // Short of 65536 either way.

  friend constexpr Fixed operator*(Fixed length, Ratio ratio) {
    return {static_cast<std::int32_t>(std::int64_t{length.raw} * ratio.raw / (1 << Fixed::fraction_bits))};
  }
};

// Angles are whole degrees, anticlockwise from east.
Ratio sine_of(int degrees);
inline Ratio cosine_of(int degrees) { return sine_of(degrees + 90); }
inline TilePoint polar(Fixed length, int degrees) {
  return {length * cosine_of(degrees), -(length * sine_of(degrees))};
}

struct TileEye {
  TileEye(TilePoint player, int facing)
      : position(player - polar(focal_length, facing)),
        degrees(facing),
        sine(sine_of(facing)),
        cosine(cosine_of(facing)) {}

  Fixed depth_of(TilePoint point) const { return (point.x - position.x) * cosine - (point.y - position.y) * sine; }
  // To the right.
  Fixed side_of(TilePoint point) const { return (point.x - position.x) * sine + (point.y - position.y) * cosine; }

  TilePoint position;
  int degrees;  // From 0 to 359.
  Ratio sine;
  Ratio cosine;
};

// `depth` is at least nearest_depth.
inline int classic_column(Fixed side, Fixed depth) {
  return static_cast<std::int16_t>(classic_view_centre + (side * classic_view_scale / depth.raw).raw);
}

// A ray takes turns at crossing the grid's two sets of lines.
struct RayAxis {
  int line = 0;  // The tile that it enters next by crossing one.
  int step = 0;
  Fixed along;  // Where it will cross, on the other axis.
  Fixed along_per_line;
};

struct Ray {
  RayAxis x;  // Across the lines that run north and south.
  RayAxis y;
};

struct RayHit {
  TileSpot spot;
  Tile tile;  // Open if the ray met nothing.
  bool faces_east_or_west = false;
  std::int8_t step = 0;  // The way that the ray crossed that face, along x or y.
  Fixed across;          // The face's x if it faces east or west, and otherwise its y.
  Fixed along;           // The other coordinate.

  explicit operator bool() const { return !tile.is_open(); }
};

// Whether a tile that is not open stops a ray that enters it. If so, `hit` says where.
[[gnu::always_inline]] inline bool is_stopped(const TileGrid& grid, const RayAxis& axis, TileSpot spot,
                                              bool east_or_west, RayHit& hit) {
  const Tile tile = grid.tiles[spot];
  Fixed inset;
  Fixed along = axis.along;
  if (tile.is_door() || tile.is_pushed()) [[unlikely]] {
    inset = tile.is_door() ? 1_fx / 2 : grid.pushed_by;
    along += axis.along_per_line * (inset.raw >> 10) >> 6;
    if (along.to_int() != axis.along.to_int()) return false;
    if (tile.is_door() && static_cast<std::uint16_t>(along.raw) < grid.door_gaps[tile.number()]) return false;
  }
  hit = {.spot = spot,
         .tile = tile,
         .faces_east_or_west = east_or_west,
         .step = static_cast<std::int8_t>(axis.step),
         .across = Fixed::from_int(axis.line) + (axis.step > 0 ? inset : 1_fx - inset),
         .along = along};
  return true;
}

// Gives `pass` each tile that it goes through, except the one where it starts.
[[gnu::always_inline]] inline void cast_ray(const TileGrid& grid, Ray ray, RayHit& hit, auto&& pass) {
  const auto is_overtaken = [](const RayAxis& axis, const RayAxis& other) {
    return other.step > 0 ? axis.along.to_int() >= other.line : axis.along.to_int() <= other.line;
  };
  // Until the other axis overtakes it, but over one line at least. False if the ray ends.
  const auto take_turn = [&](RayAxis& axis, const RayAxis& other, bool east_or_west) __attribute__((always_inline)) {
    do {
      if (axis.line < 0 || axis.line >= grid_side) [[unlikely]]
        return false;
      const int along = axis.along.to_int();
      const TileSpot spot = east_or_west ? TileSpot{axis.line, along} : TileSpot{along, axis.line};
      if (!grid.tiles[spot].is_open() && is_stopped(grid, axis, spot, east_or_west, hit)) [[unlikely]]
        return false;
      pass(spot);
      axis.line += axis.step;
      axis.along += axis.along_per_line;
    } while (!is_overtaken(axis, other));
    return true;
  };
  hit.tile = {};
  if (!is_overtaken(ray.x, ray.y) && !take_turn(ray.x, ray.y, true)) return;
  while (take_turn(ray.y, ray.x, false) && take_turn(ray.x, ray.y, true)) {
  }
}

// From left to right.
using ClassicHits = std::array<RayHit, classic_view_width>;

// Casts the DOS game's ray for each column, and sets the tiles that they go through to 1.
void cast_classic_rays(const TileGrid& grid, const TileEye& eye, ClassicHits& hits, PerTile<std::uint8_t>& crossed);

}  // namespace mesquite::scene
