// Which faces of a LightmapWorld may be seen: those in the eye's set of leaves, within its view, and turned to it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "scene/lightmap_world.hpp"
#include "scene/viewport.hpp"

namespace mesquite::scene {

// How far a shell stands out from its mesh.
inline constexpr float shell_thickness = 4;

// From one edge to the other of the ribbon that a beam looks like.
inline Vec3 breadth_of(const Beam& beam, Vec3 eye) {
  return normalised(cross(beam.to - beam.from, eye - beam.from)) * beam.diameter;
}

// The four planes through the eye and the target's edges, facing inwards.
struct Frustum {
  Frustum(const LightmapWorld& world, const Viewport& viewport);

  bool may_see(Vec3 centre, float radius) const;
  bool may_see(const PartInstance& instance) const;
  bool may_see(const MeshInstance& instance) const;

  std::array<Plane, 4> sides;
};

class VisibleFaces {
 public:
  // Those of the map's first part, from the nearest to the furthest. Valid until the next call.
  std::span<const std::uint32_t> find(const LightmapWorld& world, const Frustum& frustum);

 private:
  bool mark(std::int32_t child, const formats::LeafSet& visible);
  void walk(std::int32_t child, Vec3 eye, const Frustum& frustum, unsigned sides_to_test);

  std::shared_ptr<const formats::LitMap> map_;
  std::size_t leaf_ = 0;
  std::bitset<formats::LitMap::max_areas> closed_areas_;
  // What can be seen from that leaf with those areas closed, in any direction.
  std::vector<std::uint8_t> marked_nodes_;
  std::vector<std::uint8_t> marked_faces_;
  std::vector<std::uint32_t> found_;
};

}  // namespace mesquite::scene
