#include "scene/shaded/surface_finder.hpp"

#include <cstddef>
#include <ranges>

namespace mesquite::scene::shaded {

SurfaceFinder::SurfaceFinder(const World& world)
    : world_(world),
      nodes_from_root_{0},
      node_marks_(world.map->nodes.size()),
      leaf_marks_(world.map->leaves.size()),
      last_walks_(world.surfaces.size()) {
  for (std::size_t done = 0; done < nodes_from_root_.size(); ++done) {
    for (const std::int32_t child : world.map->nodes[nodes_from_root_[done]].children) {
      if (child >= 0) nodes_from_root_.push_back(child);
    }
  }
}

void SurfaceFinder::mark_sight(int cluster, const AreaMask& hidden) {
  if (marked_for_ == std::pair(cluster, hidden)) return;
  marked_for_.emplace(cluster, hidden);
  const Map& map = *world_.map;
  for (std::size_t number = 0; number < map.leaves.size(); ++number) {
    const formats::quake3::Leaf& leaf = map.leaves[number];
    const auto area = static_cast<std::size_t>(leaf.area);
    const bool is_shut_off = cluster >= 0 && area < 8 * hidden.size() && (hidden[area / 8] >> area % 8 & 1) != 0;
    leaf_marks_[number] = leaf.surfaces.count > 0 && !is_shut_off && map.cluster_sees(cluster, leaf.cluster) ? 1 : 0;
  }
  for (const std::int32_t node : std::views::reverse(nodes_from_root_))
    node_marks_[node] = is_marked(map.nodes[node].children[0]) || is_marked(map.nodes[node].children[1]) ? 1 : 0;
}

void SurfaceFinder::begin_walk() {
  ++walk_;
  found_.clear();
  waiting_.assign(1, 0);
}

void SurfaceFinder::take(const formats::quake3::Leaf& leaf) {
  for (const std::uint32_t surface : leaf.surfaces.of(world_.map->leaf_surfaces)) {
    if (std::exchange(last_walks_[surface], walk_) != walk_) found_.push_back(&world_.surfaces[surface]);
  }
}

std::span<const Surface* const> SurfaceFinder::in_sight(Vec3 eye, Vec3 source, const AreaMask& hidden,
                                                        std::span<const Plane> planes) {
  const Map& map = *world_.map;
  mark_sight(world_.leaf_at(source).cluster, hidden);
  for (begin_walk(); !waiting_.empty();) {
    const std::int32_t child = waiting_.back();
    waiting_.pop_back();
    if (!is_marked(child)) continue;
    if (child < 0) {
      if (!is_outside(map.leaves[-1 - child].bounds, planes)) take(map.leaves[-1 - child]);
    } else if (const formats::quake3::Node& node = map.nodes[child]; !is_outside(node.bounds, planes)) {
      const int nearer = map.planes[node.plane].height_of(eye) > 0 ? 0 : 1;
      waiting_.push_back(node.children[1 - nearer]);
      waiting_.push_back(node.children[nearer]);
    }
  }
  return found_;
}

std::span<const Surface* const> SurfaceFinder::touching(const Box& box) {
  const Map& map = *world_.map;
  for (begin_walk(); !waiting_.empty();) {
    const std::int32_t child = waiting_.back();
    waiting_.pop_back();
    if (child < 0) {
      take(map.leaves[-1 - child]);
      continue;
    }
    const formats::quake3::Node& node = map.nodes[child];
    const Plane& plane = map.planes[node.plane];
    if (plane.height_of(box.corner_towards(-plane.normal)) < 0) waiting_.push_back(node.children[1]);
    if (plane.height_of(box.corner_towards(plane.normal)) >= 0) waiting_.push_back(node.children[0]);
  }
  std::erase_if(found_, [&](const Surface* surface) { return !surface->bounds.touches(box); });
  return found_;
}

}  // namespace mesquite::scene::shaded
