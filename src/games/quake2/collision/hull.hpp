// Convex brushes, sorted into the leaves of a tree. A map has one such tree for each of its parts, and an entity's box
// is given a small one, so that both stop a sweep by the same arithmetic.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "formats/lit_map.hpp"
#include "games/quake2/collision/trace.hpp"

namespace mesquite::games::quake2 {

struct Hull {
  using Range = formats::LitMap::Range;
  static constexpr int slanted = 3;

  // A child that is negative is the leaf `~child`.
  struct Node {
    Plane plane;
    int axis = slanted;
    std::array<std::int32_t, 2> children{};  // In front, and behind.

    float height_of(Vec3 point) const {
      return (axis < slanted ? point[axis] : dot(plane.normal, point)) - plane.distance;
    }
  };

  struct Side {
    Plane plane;
    const Surface* surface = &no_surface;
  };

  struct Brush {
    Contents contents = 0;
    Range sides;
  };

  struct Leaf {
    Contents contents = 0;
    Range brushes;  // Into `leaf_brushes`.
  };

  std::span<const Node> nodes;
  std::span<const Leaf> leaves;
  std::span<const std::uint32_t> leaf_brushes;
  std::span<const Brush> brushes;
  std::span<const Side> sides;
  std::int32_t root = 0;

  std::size_t leaf_at(Vec3 point) const;
  Contents contents_at(Vec3 point) const { return leaves[leaf_at(point)].contents; }
  Trace sweep(const Sweep& sweep) const;

  // Calls `visit` with each leaf that the box reaches, front ones first, until it returns true.
  bool any_leaf_in(const Box& box, const auto& visit) const { return any_leaf_under(root, box, visit); }

 private:
  struct Reach {
    bool in_front = false;
    bool behind = false;
  };

  static Reach reach_of(const Box& box, const Node& node);

  bool any_leaf_under(std::int32_t child, const Box& box, const auto& visit) const {
    while (child >= 0) {
      const Node& node = nodes[child];
      const Reach reach = reach_of(box, node);
      if (reach.in_front && reach.behind && any_leaf_under(node.children[0], box, visit)) return true;
      child = node.children[reach.behind ? 1 : 0];
    }
    const std::int32_t leaf = ~child;
    return visit(static_cast<std::size_t>(leaf));
  }
};

// Where an entity is.
struct Placement {
  Vec3 origin;
  Vec3 angles;
};

Trace sweep_placed(const Hull& hull, const Placement& placement, const Sweep& sweep);
Contents contents_of_placed(const Hull& hull, const Placement& placement, Vec3 point);

// An entity's box holds `contents::monster`, and never turns.
Trace sweep_box(const Box& box, Vec3 origin, const Sweep& sweep);
Contents contents_of_box(const Box& box, Vec3 origin, Vec3 point);

}  // namespace mesquite::games::quake2
