// Where a TileWorld's walls and sprites fall on the screen, worked out in one of two ways.
#pragma once

#include <cstdint>
#include <vector>

#include "render/software/pixel_grid.hpp"
#include "scene/overlay.hpp"
#include "scene/tile_rays.hpp"
#include "scene/tile_world.hpp"

namespace mesquite::render::software::tile {

inline constexpr int texture_side = formats::wolf::texture_side;

// One column of the screen.
struct Slice {
  const std::uint8_t* texels = nullptr;  // Null if the ray met nothing.
  double top = 0;                        // In pixels. Those whose centres are below it show the wall.
  double height = 0;
  float nearness = 0;
};

struct Billboard {
  scene::Stamp stamp;
  Interval columns;  // It shows in those where it is nearer than the wall.
  float nearness = 0;
};

struct Projection {
  std::vector<Slice> slices;  // From the area's left.
  std::vector<Billboard> billboards;
};

// `projection` comes empty.
void project_classically(const scene::TileWorld& world, Projection& projection);
void project_precisely(const scene::TileWorld& world, const PixelGrid& grid, Projection& projection);

// Of the texture that a ray has hit.
int wall_number(const scene::TileWorld& world, const scene::RayHit& hit);
int texture_column(const scene::TileWorld& world, const scene::RayHit& hit);

}  // namespace mesquite::render::software::tile
