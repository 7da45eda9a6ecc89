#include "render/software/sector/sight.hpp"

namespace mesquite::render::software::sector {

void Sight::look(const scene::SectorWorld& world, const scene::Viewport& viewport) {
  const PixelGrid grid(viewport);
  const Rect area = grid.cover(world.area);
  if (area != area_ || viewport != viewport_) projection_.reset();
  viewport_ = viewport;
  area_ = area;
  if (area.empty()) return;
  if (!projection_) {
    projection_ =
        viewport == scene::classic_viewport ? make_classic_projection(area) : make_precise_projection(area, grid);
  }

  world_ = &world;
  lighting_ = Lighting(world);
  projection_->aim(world);
  open_.open_all(area.columns.end);
  sector_ranks_.assign(world.map->sectors.size(), 0);
  sectors_reached_ = 0;
  walls_.clear();
  wall_columns_ = 0;

  visit(world.map->root());
  // In loops of their own, one wall's divisions overlap the next one's.
  const std::span walls(walls_.data(), walls_.size());
  for (Wall& wall : walls) dress_wall(wall, world, lighting_);
  for (Wall& wall : walls)
    projection_->project_wall(*wall.seg, wall.columns, wall.heights, world.sides[wall.seg->side.index].x_offset,
                              wall.outline);
  sprites_.gather(world, *projection_, lighting_, sector_ranks_);
}

// The side that the eye is on comes first. The other is skipped if solid walls have closed all of its columns.
void Sight::visit(formats::doom::NodeChild child) {
  while (!child.is_leaf()) {
    const formats::doom::Node& node = world_->map->nodes[child.node()];
    const int near = side_of_partition(world_->eye, node.origin, node.direction);
    if (witness_ != nullptr) witness_->enters_near_side(child.node(), near);
    // Begun early, its divisions have finished by the time that it is wanted.
    const Interval far_columns = projection_->columns_of(node.bounds[1 - near]);
    visit(node.children[near]);
    const bool is_hidden = far_columns != Projection::around_the_eye && !open_.any_in(far_columns);
    if (witness_ != nullptr) witness_->tests_far_side(child.node(), 1 - near, is_hidden);
    if (is_hidden) return;
    child = node.children[1 - near];
  }
  visit(child.subsector());
}

void Sight::visit(formats::doom::SubsectorId id) {
  const formats::doom::Subsector& subsector = world_->map->subsectors[id];
  if (witness_ != nullptr) witness_->reaches(id);
  std::uint32_t& rank = sector_ranks_[subsector.sector.index];
  if (rank == 0) rank = ++sectors_reached_;

  for (const scene::PolyobjectLook& polyobject : world_->polyobjects) {
    if (polyobject.subsector == id) add_segs(polyobject.segs, id);
  }
  add_segs(std::span(world_->map->segs).subspan(subsector.first_seg, subsector.seg_count), id);
}

void Sight::add_segs(std::span<const Seg> segs, formats::doom::SubsectorId id) {
  const formats::doom::SectorId front = world_->map->subsectors[id].sector;
  SegInView* const in_view = segs_.room_for(segs.size());
  for (const auto& [seen, columns] : std::span(in_view, projection_->find_in_view(segs, in_view))) {
    const Seg& seg = *seen;
    Interval gap = open_.first_gap_in(columns);
    if (gap.empty()) continue;
    const Barrier barrier = barrier_of(seg, front, *world_);
    if (barrier == Barrier::None) continue;
    for (; !gap.empty(); gap = open_.first_gap_in({gap.end, columns.end}))
      add_wall(seg, id, gap, barrier == Barrier::Solid);
    if (barrier == Barrier::Solid) open_.close(columns);
  }
}

void Sight::add_wall(const Seg& seg, formats::doom::SubsectorId subsector, Interval columns, bool is_solid) {
  wall_columns_ += columns.size();
  if (wall_columns_ > max_wall_columns) return;
  if (seg.line.index < world_->lines_seen.size()) world_->lines_seen[seg.line.index] = 1;

  // Each game has its own sides, so with many games they are seldom in the cache.
  __builtin_prefetch(&world_->sides[seg.side.index]);
  Wall& wall = walls_.add();
  wall.seg = &seg;
  wall.subsector = subsector;
  wall.front = &world_->sectors[world_->map->subsectors[subsector].sector.index];
  wall.columns = columns;
  wall.is_solid = is_solid;
}

}  // namespace mesquite::render::software::sector
