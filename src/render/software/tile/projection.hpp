// Where a TileWorld's walls and sprites fall on the screen, worked out in one of two ways.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "render/software/kernels.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/overlay.hpp"
#include "scene/tile_rays.hpp"
#include "scene/tile_world.hpp"

namespace mesquite::render::software::tile {

inline constexpr int texture_side = formats::wolf::texture_side;

// The part within `rows` of a wall that starts `top` pixels down. Pixels whose centres are below that show it.
// `step` is the texels to a pixel.
constexpr Slice slice_of(const std::uint8_t* texels, double top, double height, double step, Interval rows) {
  const Interval wall{first_pixel_from(top, rows), first_pixel_from(top + height, rows)};
  const auto to_position = [](double texel) {
    return static_cast<std::uint32_t>(to_fixed_point<Column::fraction_bits>(texel));
  };
  if (wall.empty()) return {.wall = wall};
  Slice slice{texels, wall, to_position(std::max(wall.first + 0.5 - top, 0.0) * step), to_position(step)};
  // A centre that is on the wall's lower edge may round to within it.
  if ((slice.position + (wall.size() - 1) * slice.step) >> Column::fraction_bits >= texture_side) --slice.wall.end;
  return slice;
}

// For a ray that met nothing.
constexpr Slice slice_without_wall(Interval rows) {
  const int horizon = (rows.first + rows.end) / 2;
  return {.wall = {horizon, horizon}};
}

struct Billboard {
  scene::Stamp stamp;
  Interval columns;  // It shows in those where it is nearer than the wall.
  float nearness = 0;
  const scene::TileSprite* sprite = nullptr;  // Null in the foreground.
};

struct Projection {
  std::vector<Slice> slices;    // From the area's left.
  std::vector<float> nearness;  // Of each.
  std::vector<Billboard> billboards;
  float unit_nearness = 1;                     // That of what is one tile away.
  std::vector<scene::RayHit>* hits = nullptr;  // If not null, each column's is added to it.
};

// `projection` comes with room for each column, and no billboards.
void project_classically(const scene::TileWorld& world, Projection& projection);
void project_precisely(const scene::TileWorld& world, const PixelGrid& grid, Projection& projection);

// Of the texture that a ray has hit.
int wall_number(const scene::TileWorld& world, const scene::RayHit& hit);

// A wall reads from left to right on every side. A door is mirrored from behind.
inline int texture_column(const scene::TileWorld& world, const scene::RayHit& hit) {
  const auto column_of = [](Fixed along) { return (along.raw >> 10) & (texture_side - 1); };
  if (hit.tile.is_door()) return column_of(hit.along - Fixed{world.grid->door_gaps[hit.tile.number()]});
  const bool is_reversed = hit.faces_east_or_west == (hit.step < 0);
  return is_reversed ? texture_side - 1 - column_of(hit.along) : column_of(hit.along);
}

}  // namespace mesquite::render::software::tile
