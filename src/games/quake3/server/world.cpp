#include "games/quake3/server/world.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t max_leaves_reached = 128;

// What clients need to predict a collision with it: a box's half width, depth and height, in a byte each.
std::int32_t packed_shape_of(const SharedEntity& entity) {
  if (entity.is_brush_model != 0) return solid_brush_model;
  if ((entity.contents & (contents::solid | contents::body)) == 0) return 0;
  const auto byte = [](float size) { return std::clamp(truncated(size), 1, 255); };
  return byte(entity.box.high.x) | byte(-entity.box.low.z) << 8 | byte(entity.box.high.z + 32) << 16;
}

// Sweeps stop short of what they meet, so boxes that nearly touch must count as touching.
Box world_box_of(const SharedEntity& entity) {
  Box box = entity.box;
  if (entity.is_brush_model != 0 && entity.angles != Vec3{}) {
    const float radius = length(highest(highest(box.low, -box.low), highest(box.high, -box.high)));
    box = {all_axes(-radius), all_axes(radius)};
  }
  return (box + entity.origin).widened(all_axes(1));
}

void require_model(const CollisionMap& map, int model) {
  if (model < 0 || model >= map.model_count()) [[unlikely]]
    throw GameFault(fmt::format("an entity has model *{}, but the map has {}", model, map.model_count()));
}

}  // namespace

World::World(std::shared_ptr<const CollisionMap> map)
    : map_(std::move(map)), index_(map_->model_bounds(0)), portals_(map_->map().area_count) {}

void World::link(SharedEntity& entity) {
  entity.state.solid = packed_shape_of(entity);
  entity.world_box = world_box_of(entity);
  entity.is_linked = 1;
  ++entity.link_count;
  index_.insert(entity.state.number, entity.world_box);
  if (Reach& reach = reaches_[entity.state.number]; reach.box != entity.world_box) {
    reach.box = entity.world_box;
    reach.is_known = false;
  }
}

void World::unlink(SharedEntity& entity) {
  entity.is_linked = 0;
  index_.remove(entity.state.number);
}

void World::give_model(SharedEntity& entity, int model) {
  require_model(*map_, model);
  entity.state.model = model;
  entity.box = map_->model_bounds(model);
  entity.is_brush_model = 1;
  entity.contents = -1;  // Its brushes say what it is made of.
  link(entity);
}

void World::adjust_portal(const SharedEntity& entity, bool is_open) {
  const auto [area, other] = reach_of(entity.state.number).areas;
  portals_.adjust(area, other, is_open);
}

Trace World::sweep(const Sweep& sweep, int passed) const {
  Trace nearest = map_->sweep_world(sweep);
  nearest.entity = nearest.fraction != 1 ? world_entity : no_entity;
  if (nearest.fraction == 0) return nearest;

  const bool passes_any = passed != no_entity;
  const int owner = passed >= 0 && passed < entities_.count() ? entities_[passed].owner : no_entity;
  // Nothing past the wall that it meets can matter.
  const Box way{lowest(sweep.start, nearest.end) + sweep.box.low, highest(sweep.start, nearest.end) + sweep.box.high};
  index_.for_each_touching(way.widened(all_axes(1)), [&](int number) {
    const SharedEntity& entity = entities_[number];
    if ((entity.contents & sweep.mask) == 0) return true;
    if (passes_any && (number == passed || entity.owner == passed || (owner != no_entity && entity.owner == owner)))
      return true;
    Trace met = map_->sweep_against(sweep, body_of(entity));
    if (met.fraction < nearest.fraction) {
      met.starts_solid |= nearest.starts_solid;
      met.entity = number;
      nearest = met;
    } else {
      (met.is_all_solid != 0 ? nearest.is_all_solid : nearest.starts_solid) |= met.starts_solid;
    }
    return nearest.is_all_solid == 0;
  });
  return nearest;
}

Trace World::sweep_against(const Sweep& sweep, int entity) const {
  if ((entities_[entity].contents & sweep.mask) == 0) return {};
  Trace met = map_->sweep_against(sweep, body_of(entities_[entity]));
  if (met.fraction < 1) met.entity = entity;
  return met;
}

bool World::touches(const Box& box, bool is_capsule, const SharedEntity& entity) const {
  return map_->sweep_against({.box = box, .mask = -1, .is_capsule = is_capsule}, body_of(entity)).starts_solid != 0;
}

std::int32_t World::contents_at(Vec3 point, int passed) const {
  std::int32_t found = map_->world_contents_at(point);
  index_.for_each_touching({point, point}, [&](int number) {
    if (number != passed) found |= map_->contents_at(point, body_of(entities_[number]));
    return true;
  });
  return found;
}

bool World::may_see(Vec3 from, Vec3 to, bool heeds_doors) const {
  const formats::quake3::Leaf& here = leaf_at(from);
  const formats::quake3::Leaf& there = leaf_at(to);
  return map_->map().cluster_sees(here.cluster, there.cluster) &&
         (!heeds_doors || portals_.are_joined(here.area, there.area));
}

bool World::may_see(const formats::quake3::Leaf& from, int entity) {
  const Reach& reach = reach_of(entity);
  if (!portals_.are_joined(from.area, reach.areas[0]) && !portals_.are_joined(from.area, reach.areas[1])) return false;
  const formats::quake3::Map& map = map_->map();
  return reach.is_everywhere ||
         std::ranges::any_of(reach.clusters, [&](int cluster) { return map.cluster_sees(from.cluster, cluster); });
}

Body World::body_of(const SharedEntity& entity) const {
  if (entity.is_brush_model == 0) {
    return {.shape = entity.has(SharedEntity::Capsule) ? Body::Shape::Capsule : Body::Shape::Box,
            .box = entity.box,
            .origin = entity.origin};
  }
  require_model(*map_, entity.state.model);
  return {.model = entity.state.model, .origin = entity.origin, .angles = entity.angles};
}

const World::Reach& World::reach_of(int entity) {
  Reach& reach = reaches_[entity];
  if (reach.is_known) return reach;
  std::array<int, max_leaves_reached> leaves;
  const std::size_t count = map_->leaves_touching(reach.box, leaves).count;
  reach.is_known = true;
  reach.is_everywhere = count == leaves.size();
  reach.areas = {-1, -1};
  reach.clusters.clear();
  for (const int number : std::span(leaves).first(count)) {
    const formats::quake3::Leaf& leaf = map_->map().leaves[number];
    if (leaf.cluster >= 0) reach.clusters.push_back(leaf.cluster);
    if (leaf.area >= 0) reach.areas[reach.areas[0] < 0 || reach.areas[0] == leaf.area ? 0 : 1] = leaf.area;
  }
  return reach;
}

}  // namespace mesquite::games::quake3
