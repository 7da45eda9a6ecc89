#include "scene/visible_faces.hpp"

#include <algorithm>

namespace mesquite::scene {

using formats::LitMap;

Frustum::Frustum(const LightmapWorld& world, const Viewport& viewport) {
  const auto& [origin, axes] = world.eye;
  const Lens& lens = world.lens;
  const auto side = [&](Vec3 inwards, float focal, float pixels_from_centre) {
    const Vec3 normal = normalised(inwards * focal + world.eye.axes.forward * pixels_from_centre);
    return Plane{normal, dot(normal, world.eye.origin)};
  };
  sides = {side(axes.right, lens.focal_x, lens.centre_x),
           side(-axes.right, lens.focal_x, static_cast<float>(viewport.width) - lens.centre_x),
           side(-axes.up, lens.focal_y, lens.centre_y),
           side(axes.up, lens.focal_y, static_cast<float>(viewport.height) - lens.centre_y)};
}

bool Frustum::may_see(Vec3 centre, float radius) const {
  return std::ranges::all_of(sides, [&](const Plane& side) { return side.height_of(centre) >= -radius; });
}

bool Frustum::may_see(const PartInstance& instance) const {
  const Box& bounds = instance.map->parts[instance.part].bounds;
  return may_see(instance.placement.to_world(bounds.centre()), length(bounds.size()) / 2 + 2);
}

bool Frustum::may_see(const MeshInstance& instance) const {
  const float swelling = instance.shell ? shell_thickness : 0;
  return may_see(instance.placement.origin, (instance.mesh->radius + swelling) * instance.scale);
}

std::span<const std::uint32_t> VisibleFaces::find(const LightmapWorld& world, const Frustum& frustum) {
  const std::size_t leaf = world.map->leaf_at(world.eye.origin);
  const std::int32_t root = world.map->parts[0].root;
  if (map_ != world.map || leaf_ != leaf || closed_areas_ != world.closed_areas) {
    closed_areas_ = world.closed_areas;
    map_ = world.map;
    leaf_ = leaf;
    marked_nodes_.assign(map_->nodes.size(), 0);
    marked_faces_.assign(map_->faces.size(), 0);
    formats::LeafSet visible;
    map_->add_visible_from(leaf, visible);
    mark(root, visible);
  }
  found_.clear();
  walk(root, world.eye.origin, frustum, (1U << frustum.sides.size()) - 1);
  return found_;
}

bool VisibleFaces::mark(std::int32_t child, const formats::LeafSet& visible) {
  if (child >= 0) {
    const bool in_front = mark(map_->nodes[child].children[0], visible);
    const bool behind = mark(map_->nodes[child].children[1], visible);
    marked_nodes_[child] = in_front || behind ? 1 : 0;
    return in_front || behind;
  }
  if (!visible.contains(~child) || closed_areas_[map_->leaves[~child].area]) return false;
  const LitMap::Range faces = map_->leaves[~child].faces;
  for (std::uint32_t i = faces.first; i < faces.end(); ++i) marked_faces_[map_->leaf_faces[i]] = 1;
  return true;
}

void VisibleFaces::walk(std::int32_t child, Vec3 eye, const Frustum& frustum, unsigned sides_to_test) {
  while (child >= 0 && marked_nodes_[child] != 0) {
    const LitMap::Node& node = map_->nodes[child];
    for (std::size_t number = 0; number < frustum.sides.size(); ++number) {
      if ((sides_to_test >> number & 1) == 0) continue;
      // Bounds are stored rounded.
      const Plane& side = frustum.sides[number];
      if (dot(side.normal, node.bounds.corner_towards(side.normal)) < side.distance - 2) return;
      if (dot(side.normal, node.bounds.corner_towards(-side.normal)) > side.distance) sides_to_test &= ~(1U << number);
    }
    const int near = node.plane.height_of(eye) >= 0 ? 0 : 1;
    walk(node.children[near], eye, frustum, sides_to_test);
    for (std::uint32_t face = node.faces.first; face < node.faces.end(); ++face) {
      if (marked_faces_[face] != 0 && map_->faces[face].plane.height_of(eye) > 0) found_.push_back(face);
    }
    child = node.children[1 - near];
  }
}

}  // namespace mesquite::scene
