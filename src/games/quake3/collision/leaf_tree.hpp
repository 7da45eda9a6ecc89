// The map's own tree of planes, whose leaves have the clusters and areas, and list the brushes and patches in them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/collision/mover.hpp"
#include "games/quake3/collision/solids.hpp"

namespace mesquite::games::quake3::collision {

// 3 unless it points straight up an axis.
inline std::uint8_t axis_of(Vec3 normal) { return normal.x == 1 ? 0 : normal.y == 1 ? 1 : normal.z == 1 ? 2 : 3; }

// The original finds a solid only in a leaf that lists it, and compilers leave out many that they made for models. So
// what is solid, and which of two equals is hit, depends on the leaves that its search comes to, and in what order.
class LeafTree {
 public:
  LeafTree(const formats::quake3::Map& map, const Solids& solids);

  int leaf_at(Vec3 point) const;
  // Front first.
  void visit_touching(const Box& box, const auto& visit, std::int32_t child = 0) const {
    while (child >= 0) {
      const Node& node = nodes_[child];
      const auto [front, back] = node.sides_touched(box);
      if (front && back) visit_touching(box, visit, node.children[0]);
      child = node.children[back ? 1 : 0];
    }
    visit(~child);
  }

  // Whether that search comes to a solid that the mover touches.
  bool meets(const Mover& mover, const Solid& solid) const {
    return (!solid.is_facet && is_always_met_[solid.source]) || finds(mover, solid);
  }
  // The positions in `solids` of those that it comes to, in order. A patch's facets must be together.
  std::vector<std::uint32_t> order_of_meeting(const Mover& mover, std::span<const Solid* const> solids) const;

 private:
  // One entry of one leaf's lists. Their places count through all the leaves, front first.
  using Place = std::uint32_t;

  struct Node {
    Plane plane;
    std::array<std::int32_t, 2> children{};
    Place first_behind = 0;
    std::uint8_t axis = 0;

    std::array<std::span<const Place>, 2> divided(std::span<const Place> places) const;
    std::array<bool, 2> sides_touched(const Box& box) const {
      const auto& [normal, distance] = plane;
      if (axis < 3) return {box.high[axis] > distance || box.low[axis] >= distance, box.low[axis] < distance};
      return {dot(normal, box.corner_towards(normal)) >= distance, dot(normal, box.corner_towards(-normal)) < distance};
    }
  };

  template <class Visit>
  class Search;

  void number_places(const formats::quake3::Map& map, std::int32_t child, std::vector<std::uint32_t>& listed);
  bool finds(const Mover& mover, const Solid& solid) const;
  bool is_listed_throughout(const Box& box, std::span<const Place> places, std::int32_t child) const;
  std::span<const Place> places_of(const Solid& solid) const;

  std::vector<Node> nodes_;
  std::uint32_t brush_count_;
  std::vector<Place> places_;                // Of each brush and then each surface, in order.
  std::vector<std::uint32_t> first_places_;  // Where each one's begin.
  std::vector<bool> is_always_met_;          // For each brush.
};

}  // namespace mesquite::games::quake3::collision
