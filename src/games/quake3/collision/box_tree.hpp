// Finds the solids near a mover's path, through a tree of boxes with eight to a node. Unlike the map's own tree, it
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

// A mover's path along one axis, for holding against boxes. Rounding never has it enter a box before one that holds
// that box.
struct Course {
  static constexpr float margin = 2 * clearance;

  Course(float start, float end, float extent)
      : near_face(std::signbit(end - start) ? 1 : 0),
        front(in_all_lanes(start + std::copysign(extent + margin, end - start))),
        rear(in_all_lanes(start - std::copysign(extent + margin, end - start))),
        slowness(in_all_lanes(1 / std::copysign(std::max(std::abs(end - start), 1e-12F), end - start))) {}

  // Of the low and the high faces of four boxes.
  Floats entry(const std::array<Floats, 2>& faces) const { return (faces[near_face] - front) * slowness; }
  Floats exit(const std::array<Floats, 2>& faces) const { return (faces[near_face ^ 1] - rear) * slowness; }

  std::size_t near_face;
  Floats front;
  Floats rear;
  Floats slowness;
};

class BoxTree {
 public:
  BoxTree(const Solids& solids, std::span<const std::uint32_t> members);

  // Calls `visit(solid, entry)` for each solid of the mask whose bounds are entered at a fraction no later than the
  // horizon. That begins at 1, and is then whatever `visit` last returned.
  template <class Visit>
  void search(const Mover& mover, Visit visit) const {
    if (nodes_.empty()) return;
    const Vec3 extent = mover.extent();
    const Course x(mover.start.x, mover.end.x, extent.x);
    const Course y(mover.start.y, mover.end.y, extent.y);
    const Course z(mover.start.z, mover.end.z, extent.z);
    float horizon = 1;
    Branches waiting;
    waiting.push(0, 0);
    while (waiting.count > 0) {
      const float entry = waiting.entries[--waiting.count];
      const std::int32_t child = waiting.children[waiting.count];
      if (entry > horizon) continue;
      if (child < 0) {
        horizon = visit(static_cast<std::uint32_t>(~child), entry);
        continue;
      }
      const Node& node = nodes_[child];
      std::array<Floats, group_count> entries;  // NOLINT(*-member-init): filled at once.
      unsigned entered = 0;
#pragma GCC unroll 4
      for (int group = 0; group < group_count; ++group) {
        const auto& [faces, contents] = node.groups[group];
        entries[group] = greater(greater(x.entry(faces[0]), y.entry(faces[1])), greater(z.entry(faces[2]), Floats{}));
        const Floats exit =
            lesser(lesser(x.exit(faces[0]), y.exit(faces[1])), lesser(z.exit(faces[2]), in_all_lanes(horizon)));
        entered |= bits_of((entries[group] <= exit) & ((contents & mover.mask) != 0)) << (lane_count * group);
      }
      const std::size_t first = waiting.count;
      for (; entered != 0; entered &= entered - 1) {
        const unsigned place = std::countr_zero(entered);
        waiting.insert(first, node.children[place], entries[place / lane_count][place % lane_count]);
      }
    }
  }

 private:
  static constexpr int group_count = 2;
  static constexpr int width = group_count * lane_count;
  static constexpr int max_depth = 32;

  struct Group {
    std::array<std::array<Floats, 2>, 3> faces{};  // By axis, low and then high.
    Integers contents{};
  };

  struct alignas(64) Node {
    std::array<Group, group_count> groups;
    std::array<std::int32_t, width> children{};  // Solid n is ~n.
  };

  // NOLINTNEXTLINE(*-member-init): only what has been pushed is read.
  struct Branches {
    std::array<std::int32_t, std::size_t{width} * max_depth> children;
    std::array<float, std::size_t{width} * max_depth> entries;
    std::size_t count = 0;

    void push(std::int32_t child, float entry) { insert(count, child, entry); }
    // Keeps those from `first` in order, with the nearest on top.
    void insert(std::size_t first, std::int32_t child, float entry) {
      std::size_t place = count++;
      for (; place > first && entries[place - 1] < entry; --place) {
        children[place] = children[place - 1];
        entries[place] = entries[place - 1];
      }
      children[place] = child;
      entries[place] = entry;
    }
  };

  struct Item;

  std::int32_t add_node(std::span<Item> items, int depth);

  std::vector<Node> nodes_;
};

}  // namespace mesquite::games::quake3::collision
