#include "games/sector/hexen/view/moving_walls.hpp"

#include <utility>

namespace mesquite::games::sector::hexen::view {

void MovingWalls::catch_up(const HexenLevel& level) {
  vertices_.assign(level.world.vertices.begin(), level.world.vertices.end());
  std::size_t seg_count = 0;
  for (const PolyobjectShape& shape : level.blueprint->polyobjects) seg_count += shape.faces.size();
  segs_.resize(seg_count);
  observe(level);
  before_ = present_;
}

void MovingWalls::observe(const HexenLevel& level) {
  std::swap(before_, present_);
  present_.corners.clear();
  present_.angles.clear();
  for (const PolyobjectShape& shape : level.blueprint->polyobjects) {
    for (const formats::doom::VertexId corner : shape.corners) present_.corners.push_back(level.world.vertices[corner]);
  }
  for (const Polyobject& polyobject : level.world.polyobjects) present_.angles.push_back(polyobject.angle);
}

void MovingWalls::add_to(scene::SectorWorld& world, const HexenLevel& level, const Moment& moment) {
  looks_.clear();
  auto corner_before = before_.corners.begin();
  auto next_seg = segs_.begin();
  for (const PolyobjectShape& shape : level.blueprint->polyobjects) {
    for (const formats::doom::VertexId corner : shape.corners)
      vertices_[corner.index] = moment.between(*corner_before++, level.world.vertices[corner]);

    const PolyobjectId id = level.blueprint->polyobjects.id_of(shape);
    const Angle turn = moment.between(before_.angles[id.index], level.world.polyobjects[id].angle);
    looks_.push_back({shape.subsector, {next_seg, shape.faces.size()}});
    for (const PolyobjectShape::Face& face : shape.faces) {
      *next_seg = face.seg;
      next_seg++->angle += turn;
    }
  }
  world.moved_vertices = vertices_;
  world.polyobjects = looks_;
}

}  // namespace mesquite::games::sector::hexen::view
