// The map's own tree of planes, whose leaves have the clusters and areas.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/collision/mover.hpp"

namespace mesquite::games::quake3::collision {

// A visitor is given leaves' numbers, and returns whether to go on.
class LeafTree {
 public:
  explicit LeafTree(const formats::quake3::Map& map) {
    nodes_.reserve(map.nodes.size());
    for (const formats::quake3::Node& node : map.nodes) {
      const Plane& plane = map.planes[node.plane];
      nodes_.push_back({plane, node.children, axis_of(plane.normal)});
    }
  }

  // 3 unless it points straight up an axis.
  static std::uint8_t axis_of(Vec3 normal) {
    std::uint8_t axis = 0;
    while (axis < 3 && normal[axis] != 1) ++axis;
    return axis;
  }

  int leaf_at(Vec3 point) const {
    std::int32_t child = 0;
    while (child >= 0) {
      const Node& node = nodes_[child];
      child = node.children[dot(node.plane.normal, point) < node.plane.distance ? 1 : 0];
    }
    return ~child;
  }

  // Front first.
  bool visit_touching(const Box& box, const auto& visit, std::int32_t child = 0) const {
    while (child >= 0) {
      const Node& node = nodes_[child];
      const auto& [normal, distance] = node.plane;
      const bool is_axial = node.axis < 3;
      const bool reaches_back = (is_axial ? box.low[node.axis] : dot(normal, box.corner_towards(-normal))) < distance;
      if (reaches_back &&
          (is_axial ? box.high[node.axis] > distance : dot(normal, box.corner_towards(normal)) >= distance) &&
          !visit_touching(box, visit, node.children[0]))
        return false;
      child = node.children[reaches_back ? 1 : 0];
    }
    return visit(~child);
  }

  // In the order in which the original comes to them, which is not always the mover's.
  void visit_along(const Mover& mover, const auto& visit) const {
    if (mover.is_still) {
      visit_touching(Box{mover.start, mover.start}.widened(mover.half_size + all_axes(1)), visit);
    } else {
      visit_stretch(mover, {mover.start, mover.end}, 0, visit);
    }
  }

 private:
  struct Node {
    Plane plane;
    std::array<std::int32_t, 2> children;
    std::uint8_t axis;
  };

  struct Stretch {
    Vec3 from;
    Vec3 to;

    Vec3 at(float part) const { return between(from, to, std::clamp(part, 0.0F, 1.0F)); }
  };

  // The original does not work out how far a box reaches towards a slanting plane.
  static float reach_towards(const Node& node, const Mover& mover) {
    if (node.axis < 3) return mover.half_size[node.axis];
    return mover.is_ray() ? 0 : 2048;
  }

  bool visit_stretch(const Mover& mover, Stretch stretch, std::int32_t child, const auto& visit) const {
    while (child >= 0) {
      const Node& node = nodes_[child];
      const float before = dot(node.plane.normal, stretch.from) - node.plane.distance;
      const float after = dot(node.plane.normal, stretch.to) - node.plane.distance;
      const float reach = reach_towards(node, mover);
      if (std::min(before, after) >= reach + 1 || std::max(before, after) < -reach - 1) {
        child = node.children[before < 0 ? 1 : 0];
        continue;
      }
      const bool rises = before < after;
      Stretch first = stretch;
      if (before != after) {
        const float slowness = 1 / (before - after);
        first.to = stretch.at((before + (rises ? -reach : reach) + clearance) * slowness);
        stretch.from = stretch.at((rises ? before + reach + clearance : before - reach - clearance) * slowness);
      }
      if (!visit_stretch(mover, first, node.children[rises ? 1 : 0], visit)) return false;
      child = node.children[rises ? 0 : 1];
    }
    return visit(~child);
  }

  std::vector<Node> nodes_;
};

}  // namespace mesquite::games::quake3::collision
