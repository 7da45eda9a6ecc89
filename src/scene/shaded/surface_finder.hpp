// Walks a map's tree for the surfaces that are in sight, or in a box.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "scene/shaded/world.hpp"

namespace mesquite::scene::shaded {

using AreaMask = std::array<std::uint8_t, 32>;

// Each list has a surface once, and is valid until the next.
class SurfaceFinder {
 public:
  // The world outlives this.
  explicit SurfaceFinder(const World& world);

  // Those of the leaves that can be seen from `source` and reach within the planes, nearest to the eye first.
  std::span<const Surface* const> in_sight(Vec3 eye, Vec3 source, const AreaMask& hidden,
                                           std::span<const Plane> planes);
  std::span<const Surface* const> touching(const Box& box);

 private:
  void mark_sight(int cluster, const AreaMask& hidden);
  bool is_marked(std::int32_t child) const { return (child < 0 ? leaf_marks_[-1 - child] : node_marks_[child]) != 0; }
  void begin_walk();
  void take(const formats::quake3::Leaf& leaf);

  const World& world_;
  std::vector<std::int32_t> nodes_from_root_;
  std::optional<std::pair<int, AreaMask>> marked_for_;
  std::vector<std::uint8_t> node_marks_;
  std::vector<std::uint8_t> leaf_marks_;
  std::uint32_t walk_ = 0;
  std::vector<std::uint32_t> last_walks_;  // In which each surface was taken.
  std::vector<std::int32_t> waiting_;
  std::vector<const Surface*> found_;
};

}  // namespace mesquite::scene::shaded
