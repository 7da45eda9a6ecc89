#include "games/quake3/collision/facet.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mesquite::games::quake3::collision {
namespace {

using Outline = std::vector<Vec3>;

constexpr float world_size = 65535;
constexpr std::array<Vec3, 6> axis_directions{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

bool any_above(const Plane& plane, std::span<const Vec3> points) {
  return std::ranges::any_of(points, [&](Vec3 point) { return height_above(plane, point) > plane_thickness; });
}

Outline world_sized_square(const Plane& plane) {
  const Vec3 normal = plane.normal;
  const bool is_level = std::abs(normal.z) > std::max(std::abs(normal.x), std::abs(normal.y));
  const Vec3 guide = is_level ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
  const Vec3 upwards = normalised(guide - normal * dot(guide, normal));
  const Vec3 up = upwards * world_size;
  const Vec3 right = cross(upwards, normal) * world_size;
  const Vec3 centre = normal * plane.distance;
  return {centre - right + up, centre + right + up, centre + right - up, centre - right - up};
}

Vec3 crossing(const Plane& plane, Vec3 from, Vec3 to) {
  const float height = height_above(plane, from);
  Vec3 point = between(from, to, height / (height - height_above(plane, to)));
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(plane.normal[axis]) == 1) point[axis] = plane.normal[axis] * plane.distance;
  }
  return point;
}

Outline part_below(const Plane& plane, const Outline& outline) {
  Outline part;
  if (!any_above(plane.flipped(), outline)) return part;
  part.reserve(outline.size() + 1);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec3 next = outline[(i + 1) % outline.size()];
    const float here = height_above(plane, outline[i]);
    const float there = height_above(plane, next);
    if (here <= plane_thickness) part.push_back(outline[i]);
    if (std::min(here, there) < -plane_thickness && std::max(here, there) > plane_thickness)
      part.push_back(crossing(plane, outline[i], next));
  }
  return part;
}

bool has_room_for(const Facet& facet, const Plane& bevel) {
  return facet.sides.size() < max_facet_sides &&
         std::ranges::none_of(facet.sides, [&](const FacetSide& side) { return are_alike(side.plane, bevel); });
}

// The planes that hold both the edge and an axis, and leave the whole outline behind them.
void bevel_edge(Facet& facet, PlanePool& pool, const Outline& outline, Vec3 from, Vec3 to) {
  if (length(from - to) < 0.5F) return;
  const Vec3 along = normalised(from - to);
  if (1 - std::max({std::abs(along.x), std::abs(along.y), std::abs(along.z)}) < 0.0001) return;
  for (const Vec3 axis : axis_directions) {
    const Vec3 across = cross(along, axis);
    if (length(across) < 0.5F) continue;
    const Vec3 normal = normalised(across);
    const Plane bevel{normal, dot(from, normal)};
    if (any_above(bevel, outline) || !has_room_for(facet, bevel)) continue;
    const FacetSide side = pool.like(bevel);
    if (any_above(side.plane.flipped(), outline)) facet.sides.push_back(side);
  }
}

bool lies_in_world(const Box& bounds) {
  for (int axis = 0; axis < 3; ++axis) {
    if (!(bounds.size()[axis] <= world_size && bounds.low[axis] < world_size && bounds.high[axis] > -world_size))
      return false;
  }
  return true;
}

}  // namespace

std::optional<Facet> make_facet(PlanePool& pool, PlanePool::Number face, std::span<const PlanePool::Number> borders,
                                std::span<const Vec3> corners) {
  if (!face) return std::nullopt;
  Facet facet;
  facet.sides.reserve(max_facet_sides);
  facet.sides.push_back({pool[*face]});
  Outline outline = world_sized_square(pool[*face]);
  for (const PlanePool::Number border : borders) {
    if (!border) return std::nullopt;
    const Plane plane = pool[*border];
    const bool faces_outwards = any_above(plane.flipped(), corners);
    if (!faces_outwards && !any_above(plane, corners)) return std::nullopt;
    facet.sides.push_back(faces_outwards ? FacetSide{plane} : FacetSide{plane.flipped(), true});
    outline = part_below(facet.sides.back().plane, outline);
  }
  if (outline.empty()) return std::nullopt;
  facet.bounds = {outline.front(), outline.front()};
  for (const Vec3 point : outline) facet.bounds = {lowest(facet.bounds.low, point), highest(facet.bounds.high, point)};
  if (!lies_in_world(facet.bounds)) return std::nullopt;

  for (const Vec3 axis : axis_directions) {
    const Plane bevel{axis, dot(axis, facet.bounds.corner_towards(axis))};
    if (has_room_for(facet, bevel)) facet.sides.push_back(pool.like(bevel));
  }
  for (std::size_t i = 0; i < outline.size(); ++i)
    bevel_edge(facet, pool, outline, outline[i], outline[(i + 1) % outline.size()]);
  if (facet.sides.size() < max_facet_sides) facet.sides.push_back({pool[*face].flipped(), true});
  return facet;
}

}  // namespace mesquite::games::quake3::collision
