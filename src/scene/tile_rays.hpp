// Wolfenstein 3D's eye and rays, with every rounding of the DOS game: they decide its play as well as its picture.
#pragma once

#include <array>
#include <optional>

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

// Angles are whole degrees, anticlockwise from east. These work on magnitudes, so they round towards zero.
Fixed times_sine(Fixed length, int degrees);
inline Fixed times_cosine(Fixed length, int degrees) { return times_sine(length, degrees + 90); }
inline TilePoint polar(Fixed length, int degrees) {
  return {times_cosine(length, degrees), -times_sine(length, degrees)};
}

struct TileEye {
  TileEye(TilePoint player, int facing) : position(player - polar(focal_length, facing)), degrees(facing) {}

  Fixed depth_of(TilePoint point) const {
    return times_cosine(point.x - position.x, degrees) - times_sine(point.y - position.y, degrees);
  }
  // To the right.
  Fixed side_of(TilePoint point) const {
    return times_sine(point.x - position.x, degrees) + times_cosine(point.y - position.y, degrees);
  }

  TilePoint position;
  int degrees;  // From 0 to 359.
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

// First the lines that run north and south.
std::array<RayAxis, 2> classic_ray(const TileEye& eye, int column);

struct RayHit {
  TileSpot spot;
  Tile tile;
  bool faces_east_or_west = false;
  int step = 0;  // The way that the ray crossed that face, along x or y.
  Fixed across;  // The face's x if it faces east or west, and otherwise its y.
  Fixed along;   // The other coordinate.
};

// Where a ray that enters a tile is stopped in it, if it is.
inline std::optional<RayHit> hit_in(const TileGrid& grid, TileSpot spot, const RayAxis& axis, bool east_or_west) {
  const Tile tile = grid.tiles[spot];
  const Fixed inset = tile.is_door() ? 1_fx / 2 : tile.is_pushed() ? grid.pushed_by : Fixed{};
  const Fixed along = axis.along + (axis.along_per_line * (inset.raw >> 10) >> 6);
  if (along.to_int() != axis.along.to_int()) return std::nullopt;
  if (tile.is_door() && static_cast<std::uint16_t>(along.raw) < grid.door_gaps[tile.number()]) return std::nullopt;
  const Fixed across = Fixed::from_int(axis.line) + (axis.step > 0 ? inset : 1_fx - inset);
  return RayHit{.spot = spot,
                .tile = tile,
                .faces_east_or_west = east_or_west,
                .step = axis.step,
                .across = across,
                .along = along};
}

// Gives `pass` each tile that it goes through, except the one where it starts. Nothing if it leaves the grid.
std::optional<RayHit> cast_ray(const TileGrid& grid, std::array<RayAxis, 2> ray, auto&& pass) {
  const auto is_overtaken = [](const RayAxis& axis, const RayAxis& other) {
    return (axis.along.to_int() - other.line) * other.step >= 0;
  };
  for (int which = 0;;) {
    if (is_overtaken(ray[which], ray[1 - which])) which = 1 - which;
    RayAxis& axis = ray[which];
    if (axis.line < 0 || axis.line >= grid_side) return std::nullopt;
    const TileSpot spot =
        which == 0 ? TileSpot{axis.line, axis.along.to_int()} : TileSpot{axis.along.to_int(), axis.line};
    if (!grid.tiles[spot].is_open()) {
      if (const auto hit = hit_in(grid, spot, axis, which == 0)) return hit;
    }
    pass(spot);
    axis.line += axis.step;
    axis.along += axis.along_per_line;
  }
}

}  // namespace mesquite::scene
