#include "games/quake2/collision/hull.hpp"

#include <algorithm>
#include <cmath>

#include "base/degrees.hpp"

namespace mesquite::games::quake2 {
namespace {

// A sweep stops this far short of what it hits, so that the next does not start inside.
constexpr float gap = 1.0F / 32;

// The order of every sum and comparison here is the original's, since prediction must agree with any server.
class Sweeper {
 public:
  Sweeper(const Hull& hull, const Sweep& sweep)
      : hull_(hull), sweep_(sweep), reach_(highest(-sweep.box.low, sweep.box.high)) {}

  Trace run() {
    if (sweep_.start == sweep_.end) {
      hull_.any_leaf_in((sweep_.box + sweep_.start).widened(all_axes(1)), [&](std::size_t leaf) {
        for_brushes_in(leaf, [&](const Hull::Brush& brush) { test_within(brush); });
        return trace_.is_all_solid;
      });
    } else {
      descend(hull_.root, {0, sweep_.start}, {1, sweep_.end});
    }
    trace_.end = trace_.fraction == 1 ? sweep_.end : between(sweep_.start, sweep_.end, trace_.fraction);
    return trace_;
  }

 private:
  struct Stop {
    float fraction = 0;
    Vec3 point;
  };

  static Stop part_way(const Stop& from, const Stop& to, float part) {
    part = std::clamp(part, 0.0F, 1.0F);
    return {from.fraction + (to.fraction - from.fraction) * part, between(from.point, to.point, part)};
  }

  float reach_across(const Hull::Node& node) const {
    if (node.axis < Hull::slanted) return reach_[node.axis];
    const Vec3 normal = node.plane.normal;
    return std::abs(reach_.x * normal.x) + std::abs(reach_.y * normal.y) + std::abs(reach_.z * normal.z);
  }

  // Nearer leaves come first, so that those beyond a hit are never reached.
  void descend(std::int32_t child, Stop from, const Stop& to) {
    while (child >= 0 && trace_.fraction > from.fraction) {
      const Hull::Node& node = hull_.nodes[child];
      const float first = node.height_of(from.point);
      const float last = node.height_of(to.point);
      const float reach = reach_across(node);
      if (first >= reach && last >= reach) {
        child = node.children[0];
      } else if (first < -reach && last < -reach) {
        child = node.children[1];
      } else {
        const bool rises = first < last;
        const float per_unit = 1 / (first - last);
        const float leaves_near = rises ? first - reach + gap : first + reach + gap;
        const float enters_far = rises ? first + reach + gap : first - reach - gap;
        descend(node.children[rises ? 1 : 0], from, part_way(from, to, first == last ? 1 : leaves_near * per_unit));
        from = part_way(from, to, first == last ? 0 : enters_far * per_unit);
        child = node.children[rises ? 0 : 1];
      }
    }
    if (trace_.fraction > from.fraction) for_brushes_in(~child, [&](const Hull::Brush& brush) { clip_to(brush); });
  }

  // A brush may be met again in another leaf. That changes nothing, so no marks are kept, and maps can be shared.
  void for_brushes_in(std::size_t number, const auto& visit) const {
    const Hull::Leaf& leaf = hull_.leaves[number];
    if ((leaf.contents & sweep_.stopped_by) == 0) return;
    for (const std::uint32_t each : hull_.leaf_brushes.subspan(leaf.brushes.first, leaf.brushes.count)) {
      const Hull::Brush& brush = hull_.brushes[each];
      if ((brush.contents & sweep_.stopped_by) != 0 && brush.sides.count > 0) visit(brush);
      if (trace_.fraction == 0) return;
    }
  }

  std::span<const Hull::Side> sides_of(const Hull::Brush& brush) const {
    return hull_.sides.subspan(brush.sides.first, brush.sides.count);
  }

  // Of the plane, moved out so that the box can be treated as a point.
  float distance_for_box(const Plane& plane) const {
    const Box inverted{sweep_.box.high, sweep_.box.low};
    return plane.distance - dot(inverted.corner_towards(plane.normal), plane.normal);
  }

  void test_within(const Hull::Brush& brush) {
    for (const Hull::Side& side : sides_of(brush)) {
      if (dot(sweep_.start, side.plane.normal) - distance_for_box(side.plane) > 0) return;
    }
    trace_ = {.fraction = 0, .contents = brush.contents, .starts_solid = true, .is_all_solid = true};
  }

  void clip_to(const Hull::Brush& brush) {
    float enters = -1;
    float leaves = 1;
    const Hull::Side* entry = nullptr;
    bool starts_outside = false;
    bool ends_outside = false;
    for (const Hull::Side& side : sides_of(brush)) {
      const float distance = distance_for_box(side.plane);
      const float first = dot(sweep_.start, side.plane.normal) - distance;
      const float last = dot(sweep_.end, side.plane.normal) - distance;
      if (first > 0 && last >= first) return;
      if (first <= 0 && last <= 0) continue;
      starts_outside |= first > 0;
      ends_outside |= last > 0;
      if (first <= last) {
        leaves = std::min(leaves, (first + gap) / (first - last));
      } else if (const float crosses = (first - gap) / (first - last); crosses > enters) {
        enters = crosses;
        entry = &side;
      }
    }
    if (!starts_outside) {
      trace_.starts_solid = true;
      trace_.is_all_solid |= !ends_outside;
    } else if (entry != nullptr && enters < leaves && enters < trace_.fraction) {
      trace_.fraction = std::max(enters, 0.0F);
      trace_.plane = entry->plane;
      trace_.surface = entry->surface;
      trace_.contents = brush.contents;
    }
  }

  const Hull& hull_;
  const Sweep& sweep_;
  Vec3 reach_;
  Trace trace_;
};

// Six nodes in a row, each with the outside on one hand.
class BoxHull {
 public:
  explicit BoxHull(const Box& box) {
    for (int face = 0; face < faces; ++face) {
      const int axis = face / 2;
      const bool is_low = face % 2 != 0;
      Plane plane{.distance = (is_low ? box.low : box.high)[axis]};
      plane.normal[axis] = 1;
      const std::int32_t next = face + 1 < faces ? face + 1 : inside;
      nodes_[face] = {plane, axis, {is_low ? next : outside, is_low ? outside : next}};
      sides_[face].plane = is_low ? plane.flipped() : plane;
    }
  }

  Hull hull() const { return {nodes_, leaves, leaf_brushes, brushes, sides_}; }

 private:
  static constexpr int faces = 6;
  static constexpr std::int32_t outside = ~0;
  static constexpr std::int32_t inside = ~1;
  static constexpr std::array<Hull::Leaf, 2> leaves{{{0, {0, 0}}, {contents::monster, {0, 1}}}};
  static constexpr std::array<std::uint32_t, 1> leaf_brushes{0};
  static constexpr std::array<Hull::Brush, 1> brushes{{{contents::monster, {0, faces}}}};

  std::array<Hull::Node, faces> nodes_;
  std::array<Hull::Side, faces> sides_;
};

Vec3 turned_back(Vec3 vector, Vec3 angles) { return angles == Vec3{} ? vector : axes_of(angles).to_own(vector); }

}  // namespace

std::size_t Hull::leaf_at(Vec3 point) const {
  std::int32_t child = root;
  while (child >= 0) child = nodes[child].children[nodes[child].height_of(point) < 0 ? 1 : 0];
  return ~child;
}

Trace Hull::sweep(const Sweep& sweep) const { return Sweeper(*this, sweep).run(); }

Hull::Reach Hull::reach_of(const Box& box, const Node& node) {
  const auto [normal, distance] = node.plane;
  if (node.axis == slanted)
    return {dot(normal, box.corner_towards(normal)) >= distance, dot(normal, box.corner_towards(-normal)) < distance};
  return {box.high[node.axis] > distance, box.low[node.axis] < distance};
}

Trace sweep_placed(const Hull& hull, const Placement& placement, const Sweep& sweep) {
  const auto own = [&](Vec3 point) { return turned_back(point - placement.origin, placement.angles); };
  Trace trace = hull.sweep({own(sweep.start), own(sweep.end), sweep.box, sweep.stopped_by});
  // Opposite angles undo a turn only if it is about one axis, but that is what games were tuned against.
  if (trace.fraction != 1) trace.plane.normal = turned_back(trace.plane.normal, -placement.angles);
  trace.end = between(sweep.start, sweep.end, trace.fraction);
  return trace;
}

Contents contents_of_placed(const Hull& hull, const Placement& placement, Vec3 point) {
  return hull.contents_at(turned_back(point - placement.origin, placement.angles));
}

Trace sweep_box(const Box& box, Vec3 origin, const Sweep& sweep) {
  return sweep_placed(BoxHull(box).hull(), {origin}, sweep);
}

Contents contents_of_box(const Box& box, Vec3 origin, Vec3 point) {
  return BoxHull(box).hull().contents_at(point - origin);
}

}  // namespace mesquite::games::quake2
