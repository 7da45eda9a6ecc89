// Finds the solids near a mover's path, through a tree of boxes with four to a node. Unlike the map's own tree, it
// holds each solid once, so a search needs no marks.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "games/quake3/collision/lanes.hpp"
#include "games/quake3/collision/mover.hpp"
#include "games/quake3/collision/solids.hpp"

namespace mesquite::games::quake3::collision {

// A mover's path, for holding against boxes. Rounding never has it enter a box before one that holds that box.
struct Course {
  static constexpr float margin = 2 * clearance;

  explicit Course(const Mover& mover) {
    const Vec3 extent = mover.extent() + all_axes(margin);
    for (int axis = 0; axis < 3; ++axis) {
      const float travel = mover.end[axis] - mover.start[axis];
      const float ahead = std::copysign(extent[axis], travel);
      near_face[axis] = std::signbit(travel) ? 1 : 0;
      front[axis] = mover.start[axis] + ahead;
      rear[axis] = mover.start[axis] - ahead;
      slowness[axis] = 1 / std::copysign(std::max(std::abs(travel), 1e-12F), travel);
    }
  }

  std::array<std::size_t, 3> near_face{};  // 0 if it comes to a box's low face first.
  std::array<float, 3> front{};
  std::array<float, 3> rear{};
  std::array<float, 3> slowness{};
};

class BoxTree {
 public:
  BoxTree(const Solids& solids, std::span<const std::uint32_t> members);

  // Calls `visit(solid, entry)` for each solid of the mask whose bounds are entered at a fraction no later than the
  // horizon. That begins at 1, and is then whatever `visit` last returned.
  template <class Visit>
  void search(const Mover& mover, Visit visit) const {
    if (nodes_.empty()) return;
    const Course course(mover);
    std::array<Branch, (lane_count - 1) * max_depth + 1> waiting;  // NOLINT(*-member-init): only its top is read.
    Branch* top = waiting.data();
    float horizon = 1;
    *top++ = {0, 0};
    while (top != waiting.data()) {
      const Branch branch = *--top;
      if (branch.entry > horizon) continue;
      if (branch.child < 0) {
        horizon = visit(static_cast<std::uint32_t>(~branch.child), branch.entry);
      } else {
        top = open(nodes_[branch.child], course, mover.mask, horizon, top);
      }
    }
  }

 private:
  static constexpr int max_depth = 48;

  struct alignas(64) Node {
    std::array<std::array<Floats, 2>, 3> faces{};  // By axis, low and then high.
    Integers contents{};
    Integers children{};  // Solid n is ~n.
  };

  struct Branch {
    std::int32_t child;
    float entry;
  };

  struct Item;

  // Stacks the children that the course enters, with the nearest on top.
  static Branch* open(const Node& node, const Course& course, std::int32_t mask, float horizon, Branch* top) {
    Floats entry{};
    Floats exit = in_all_lanes(horizon);
    for (int axis = 0; axis < 3; ++axis) {
      const std::size_t near = course.near_face[axis];
      entry = greater((node.faces[axis][near] - course.front[axis]) * course.slowness[axis], entry);
      exit = lesser((node.faces[axis][near ^ 1] - course.rear[axis]) * course.slowness[axis], exit);
    }
    const Branch* const first = top;
    for (unsigned lanes = bits_of((entry <= exit) & ((node.contents & mask) != 0)); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      *top = {node.children[lane], entry[lane]};
      if (top != first && top[-1].entry < top->entry) std::swap(top[-1], *top);
      ++top;
    }
    return top;
  }

  std::int32_t add_node(std::span<Item> items, int depth);

  std::vector<Node> nodes_;
};

}  // namespace mesquite::games::quake3::collision
