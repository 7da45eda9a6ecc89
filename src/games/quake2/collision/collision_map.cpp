#include "games/quake2/collision/collision_map.hpp"

#include <algorithm>
#include <utility>

#include "games/brush/block_checksum.hpp"

namespace mesquite::games::quake2 {
namespace {

using formats::quake2::Bsp;

std::shared_ptr<const Bsp> empty_space() {
  auto bsp = std::make_shared<Bsp>();
  bsp->map.parts.push_back({.root = ~0});
  bsp->map.leaves.resize(1);
  bsp->leaf_brush_ranges.resize(1);
  bsp->areas.resize(1);
  return bsp;
}

class WorldCollider final : public game::Collider {
 public:
  explicit WorldCollider(std::shared_ptr<const CollisionMap> map) : map_(std::move(map)) {}

  game::Impact sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t mask) const override {
    const Trace trace = map_->hull().sweep({start, end, box, mask});
    return {.fraction = trace.fraction,
            .end = trace.end,
            .normal = trace.plane.normal,
            .contents = trace.contents,
            .surface_flags = trace.surface->flags,
            .start_contents = map_->hull().contents_at(start),
            .starts_solid = trace.starts_solid,
            .is_all_solid = trace.is_all_solid};
  }

 private:
  std::shared_ptr<const CollisionMap> map_;
};

}  // namespace

CollisionMap::CollisionMap() : CollisionMap(empty_space()) {}

CollisionMap::CollisionMap(std::shared_ptr<const Bsp> bsp) : bsp_(std::move(bsp)) {
  for (const Bsp::Surface& each : bsp_->surfaces) {
    Surface& surface = surfaces_.emplace_back();
    each.texture.copy(surface.name.data(), surface.name.size() - 1);
    surface.flags = static_cast<std::int32_t>(each.flags);
    surface.value = each.value;
  }
  for (const formats::LitMap::Node& node : bsp_->map.nodes)
    nodes_.push_back({node.plane, std::min<int>(bsp_->node_plane_types[nodes_.size()], Hull::slanted), node.children});
  for (const formats::LitMap::Leaf& leaf : bsp_->map.leaves)
    leaves_.push_back({leaf.contents, bsp_->leaf_brush_ranges[leaves_.size()]});
  for (const Bsp::Brush& brush : bsp_->brushes) brushes_.push_back({brush.contents, brush.sides});
  for (const Bsp::Side& side : bsp_->sides)
    sides_.push_back({side.plane, side.surface < 0 ? &no_surface : &surfaces_[side.surface]});
}

std::int32_t CollisionMap::checksum() const {
  return bsp_->map.file.bytes.empty() ? 0 : brush::block_checksum(bsp_->map.file.bytes);
}

std::unique_ptr<game::Collider> collider_of(std::shared_ptr<const CollisionMap> map) {
  return std::make_unique<WorldCollider>(std::move(map));
}

}  // namespace mesquite::games::quake2
