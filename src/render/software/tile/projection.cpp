#include "render/software/tile/projection.hpp"

namespace mesquite::render::software::tile {

int wall_number(const scene::TileWorld& world, const scene::RayHit& hit) {
  const int side = hit.faces_east_or_west ? 1 : 0;
  const int doors = world.art->wall_count() - 8 + side;
  if (hit.tile.is_door()) return doors + static_cast<int>(world.doors[hit.tile.number()]);
  if (hit.tile.is_beside_door()) {
    const scene::TileSpot back = hit.faces_east_or_west ? scene::TileSpot{-hit.step, 0} : scene::TileSpot{0, -hit.step};
    if ((world.grid->tiles[hit.spot + back].bits & scene::Tile::door_bit) != 0)
      return doors + static_cast<int>(scene::DoorLook::Jamb);
  }
  return std::max(2 * (hit.tile.number() - 1) + side, 0);
}

}  // namespace mesquite::render::software::tile
