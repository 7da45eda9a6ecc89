#include "games/quake1/server/hull.hpp"

#include <algorithm>

namespace mesquite::games::quake1 {
namespace {

using formats::quake::HullNode;

// A mover stops this far short of a wall.
constexpr double margin = 1.0 / 32;
// Hulls share branches, so a small one can hide a vast tree. Real traces visit hundreds of nodes.
constexpr std::size_t most_nodes_visited = 1'000'000;

// A point on the way, and how far along the whole way it is.
struct Waypoint {
  Vec3 place;
  float fraction = 0;
};

Waypoint partway(const Waypoint& from, const Waypoint& to, float part) {
  return {between(from.place, to.place, part), from.fraction + (to.fraction - from.fraction) * part};
}

class Tracer {
 public:
  Tracer(const Hull& hull, Vec3 end) : hull_(hull), trace_{.end = end} {}

  const Trace& result() const { return trace_; }

  std::int32_t contents_under(std::int32_t child, Vec3 point) {
    for (; child >= 0; ++trace_.nodes_visited) {
      const HullNode& node = hull_.nodes[child];
      child = node.children[node.plane.height_of(point) < 0 ? 1 : 0];
    }
    return child;
  }

  // Returns whether the way goes on past `to`.
  bool pass(std::int32_t child, Waypoint from, const Waypoint& to) {
    while (child >= 0) {
      if (++trace_.nodes_visited > most_nodes_visited) return false;
      const HullNode& node = hull_.nodes[child];
      const float start = node.plane.height_of(from.place);
      const float end = node.plane.height_of(to.place);
      const int near = start < 0 ? 1 : 0;
      if ((start < 0) == (end < 0)) {
        child = node.children[near];
        continue;
      }
      const float part =
          std::clamp(static_cast<float>((start + (start < 0 ? margin : -margin)) / (start - end)), 0.0F, 1.0F);
      const Waypoint crossing = partway(from, to, part);
      if (!pass(node.children[near], from, crossing)) return false;
      child = node.children[1 - near];
      if (contents_under(child, crossing.place) == contents::solid) {
        if (!trace_.is_all_solid) stop(start < 0 ? node.plane.flipped() : node.plane, from, to, part);
        return false;
      }
      from = crossing;
    }
    note(child);
    return true;
  }

 private:
  void note(std::int32_t found) {
    if (found == contents::solid) {
      trace_.starts_solid = true;
    } else {
      trace_.is_all_solid = false;
      (found == contents::empty ? trace_.crosses_air : trace_.crosses_liquid) = true;
    }
  }

  // Keeping clear of one plane can leave it inside another, and it then backs off.
  void stop(const Plane& plane, const Waypoint& from, const Waypoint& to, float part) {
    Waypoint place = partway(from, to, part);
    while (contents_under(hull_.root, place.place) == contents::solid) {
      part = static_cast<float>(part - 0.1);
      if (!(part >= 0)) break;
      place = partway(from, to, part);
    }
    trace_.plane = plane;
    trace_.fraction = place.fraction;
    trace_.end = place.place;
  }

  const Hull& hull_;
  Trace trace_;
};

}  // namespace

std::int32_t Hull::contents_at(Vec3 point) const { return Tracer(*this, point).contents_under(root, point); }

Trace Hull::trace(Vec3 start, Vec3 end) const {
  Tracer tracer(*this, end);
  tracer.pass(root, {start, 0}, {end, 1});
  return tracer.result();
}

std::array<HullNode, 6> hull_around(const Box& box) {
  using contents::empty;
  return {{{{{1, 0, 0}, box.high.x}, {empty, 1}},
           {{{1, 0, 0}, box.low.x}, {2, empty}},
           {{{0, 1, 0}, box.high.y}, {empty, 3}},
           {{{0, 1, 0}, box.low.y}, {4, empty}},
           {{{0, 0, 1}, box.high.z}, {empty, 5}},
           {{{0, 0, 1}, box.low.z}, {contents::solid, empty}}}};
}

}  // namespace mesquite::games::quake1
