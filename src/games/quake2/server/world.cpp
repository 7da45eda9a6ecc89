#include "games/quake2/server/world.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace mesquite::games::quake2 {
namespace {

using abi::Solidity;

std::int32_t solid_for_clients(const abi::Entity& entity) {
  if (entity.solidity == Solidity::Brushes) return EntityState::solid_as_its_model;
  const bool blocks = entity.solidity == Solidity::Box && !entity.flags.has(abi::EntityFlag::DeadMonster);
  return blocks ? packed_box(entity.box) : 0;
}

// Sweeps stop short of what they hit, so boxes that do not quite meet must still be found.
Box reach_of(const abi::Entity& entity) {
  Box box = entity.box;
  if (entity.solidity == Solidity::Brushes && entity.state.angles != Vec3{}) {
    const Vec3 extent = highest(highest(box.low, -box.low), highest(box.high, -box.high));
    box = Box{}.widened(all_axes(std::max({extent.x, extent.y, extent.z})));
  }
  return (box + entity.state.origin).widened(all_axes(1));
}

bool passes_through(const abi::Entity& entity, const abi::Entity* ignored, Contents stopped_by) {
  if (ignored != nullptr && (&entity == ignored || entity.owner == ignored || ignored->owner == &entity)) return true;
  return entity.flags.has(abi::EntityFlag::DeadMonster) && (stopped_by & contents::dead_monster) == 0;
}

Placement placement_of(const abi::Entity& entity) { return {entity.state.origin, entity.state.angles}; }

}  // namespace

World::World(std::shared_ptr<const CollisionMap> map, Entities entities, const Areas::Portals& portals)
    : map_(std::move(map)), entities_(entities), areas_(map_->bsp(), portals), tree_(map_->bounds()) {}

void World::unlink(int number) {
  tree_.remove(number);
  entities_[number].links = {};
}

void World::link(int number) {
  unlink(number);
  abi::Entity& entity = entities_[number];
  if (number == 0 || entity.is_in_use == 0) return;
  entity.size = entity.box.size();
  entity.state.solid = solid_for_clients(entity);
  entity.reach = reach_of(entity);
  find_clusters(entity);
  if (entity.link_count == 0) entity.state.old_origin = entity.state.origin;
  entity.link_count = static_cast<std::int32_t>(static_cast<std::uint32_t>(entity.link_count) + 1);
  if (entity.solidity == Solidity::None) return;
  tree_.insert(number, entity.solidity == Solidity::Trigger ? Kind::Trigger : Kind::Solid, entity.reach);
  entity.links.fill(&entity.links);  // A pusher moves only what it sees to be linked.
}

void World::find_clusters(abi::Entity& entity) const {
  std::size_t count = 0;
  bool has_too_many = false;
  entity.areas = {};
  map_->hull().any_leaf_in(entity.reach, [&](std::size_t number) {
    const formats::LitMap::Leaf& leaf = map_->bsp().map.leaves[number];
    if (leaf.area != 0) entity.areas[entity.areas[0] == 0 || entity.areas[0] == leaf.area ? 0 : 1] = leaf.area;
    if (leaf.cluster < 0 || std::ranges::count(std::span(entity.clusters).first(count), leaf.cluster) > 0) return false;
    has_too_many = count == entity.clusters.size();
    if (!has_too_many) entity.clusters[count++] = leaf.cluster;
    return has_too_many && entity.areas[1] != 0;
  });
  entity.cluster_count = has_too_many ? abi::Entity::too_many_clusters : static_cast<std::int32_t>(count);
}

Hull World::hull_of(const abi::Entity& entity) const {
  const std::int32_t model = entity.state.models[0];
  if (model < 1 || std::cmp_greater(model, map_->part_count()))
    throw GameFault("an entity is solid as its brushes are, but its model is no part of the map");
  return map_->hull(model - 1);
}

Trace World::sweep(const Sweep& sweep, const abi::Entity* ignored) const {
  Trace trace = map_->hull().sweep(sweep);
  trace.entity = 0;
  if (trace.fraction == 0) return trace;
  const Box path{lowest(sweep.start, sweep.end) + sweep.box.low, highest(sweep.start, sweep.end) + sweep.box.high};
  for_each_in(path.widened(all_axes(1)), Kind::Solid, [&](int number, const abi::Entity& entity) {
    if (trace.is_all_solid || passes_through(entity, ignored, sweep.stopped_by)) return;
    trace.keep_nearer(entity.solidity == Solidity::Brushes ? sweep_placed(hull_of(entity), placement_of(entity), sweep)
                                                           : sweep_box(entity.box, entity.state.origin, sweep),
                      number);
  });
  return trace;
}

Contents World::contents_at(Vec3 point) const {
  Contents found = map_->hull().contents_at(point);
  for_each_in({point, point}, Kind::Solid, [&](int, const abi::Entity& entity) {
    found |= entity.solidity == Solidity::Brushes ? contents_of_placed(hull_of(entity), placement_of(entity), point)
                                                  : contents_of_box(entity.box, entity.state.origin, point);
  });
  return found;
}

Vicinity World::vicinity_of(Vec3 point, Sense sense) const {
  const formats::LitMap::Leaf& leaf = map_->leaf_at(point);
  Vicinity vicinity{.area = leaf.area};
  sense == Sense::Sight ? map_->bsp().add_visible_from(leaf.cluster, vicinity.clusters)
                        : map_->bsp().add_audible_from(leaf.cluster, vicinity.clusters);
  return vicinity;
}

bool World::is_within(const Vicinity& vicinity, Vec3 point) const {
  const formats::LitMap::Leaf& leaf = map_->leaf_at(point);
  return vicinity.clusters.contains(leaf.cluster) && areas_.are_joined(vicinity.area, leaf.area);
}

bool World::is_within(const Vicinity& vicinity, const abi::Entity& entity) const {
  const auto [first, second] = entity.areas;
  if (!areas_.are_joined(vicinity.area, first) && (second == 0 || !areas_.are_joined(vicinity.area, second)))
    return false;
  if (static_cast<std::size_t>(entity.cluster_count) <= entity.clusters.size()) {
    return std::ranges::any_of(std::span(entity.clusters).first(entity.cluster_count),
                               [&](std::int32_t cluster) { return vicinity.clusters.contains(cluster); });
  }
  return map_->hull().any_leaf_in(
      entity.reach, [&](std::size_t leaf) { return vicinity.clusters.contains(map_->bsp().map.leaves[leaf].cluster); });
}

}  // namespace mesquite::games::quake2
