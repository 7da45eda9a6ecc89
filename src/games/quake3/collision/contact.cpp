#include "games/quake3/collision/contact.hpp"

#include <algorithm>
#include <limits>

namespace mesquite::games::quake3::collision {
namespace {

using Kind = Contact::Kind;

constexpr float never = 99999;

// The fraction at which a ray crosses each plane.
Floats crossings(Floats before, Floats after) {
  const Floats fraction = before / (before - after);
  return ((before != after) & (fraction > 0)) ? fraction : in_all_lanes(never);
}

}  // namespace

Prober::Prober(const Mover& mover)
    : mover_(mover),
      bounds_(mover.bounds()),
      start_(in_all_lanes(mover.start)),
      end_(in_all_lanes(mover.end)),
      shape_(in_all_lanes(mover.is_capsule ? mover.spine : mover.half_size)) {}

// With the planes pushed out by the mover's size, the mover can be taken for a point.
inline Floats Prober::widened_distances(const SideGroup& group) const {
  if (mover_.is_capsule) [[unlikely]]
    return group.distance + (mover_.radius + magnitude(dot(group.normal, shape_)));
  return group.distance + dot(magnitude(group.normal), shape_);
}

bool Prober::starts_behind(std::span<const SideGroup> sides, unsigned ignored_sides) const {
  for (const SideGroup& group : sides) {
    if ((bits_of(dot(start_, group.normal) > widened_distances(group)) & ~ignored_sides) != 0) return false;
    ignored_sides >>= lane_count;
  }
  return true;
}

// It is inside from the last time that it goes in through a plane until the first time that it comes out through one.
inline Contact Prober::pass_through(std::span<const SideGroup> sides) const {
  Floats last_in = in_all_lanes(-1.0F);
  Floats first_out = in_all_lanes(1.0F);
  Integers side{0, 1, 2, 3};
  Integers last_side{};
  Integers ends_outside{};
  for (const SideGroup& group : sides) {
    const Floats distance = widened_distances(group);
    const Floats before = dot(start_, group.normal) - distance;
    const Floats after = dot(end_, group.normal) - distance;
    const Integers goes_in = before > 0;
    if (bits_of(goes_in & (after >= lesser(before, in_all_lanes(clearance)))) != 0) return {};
    const Floats fraction = (goes_in ? before - clearance : before + clearance) / (before - after);
    const Floats in = goes_in ? greater(fraction, Floats{}) : last_in;
    last_side = in > last_in ? side : last_side;
    last_in = greater(in, last_in);
    first_out = (~goes_in & (after > 0)) ? lesser(fraction, first_out) : first_out;
    ends_outside |= after > 0;
    side += lane_count;
  }
  const float fraction = greatest_lane(last_in);
  if (fraction < 0) return bits_of(ends_outside) != 0 ? Contact{Kind::Leaves, 0, 1} : Contact{Kind::Stuck};
  if (fraction >= least_lane(first_out)) return {};
  const Integers ties = last_in == fraction ? last_side : Integers{} + std::numeric_limits<std::int32_t>::max();
  const auto first_tie = static_cast<std::uint32_t>(std::min({ties[0], ties[1], ties[2], ties[3]}));
  return {Kind::Hit, fraction, fraction, first_tie};
}

// A facet has no thickness for a ray to be inside, so the ray must be within the borders as it crosses the face.
Contact Prober::pierce(const Solid& facet, std::span<const SideGroup> sides) const {
  const Plane face = sides.front().lane(0);
  const float height = dot(mover_.start, face.normal) - face.distance;
  const float fall = height - (dot(mover_.end, face.normal) - face.distance);
  if (height <= 0 || fall <= 0) return {};
  const float reach = height / fall;
  if (reach > 1) return {};
  unsigned flipped = facet.flipped_sides;
  for (const SideGroup& group : sides) {
    const Floats before = dot(start_, group.normal) - group.distance;
    const Floats crossing = crossings(before, dot(end_, group.normal) - group.distance);
    // A ray along a seam belongs to one of the two facets.
    const unsigned outside = bits_of(before > 0) | (bits_of(before == 0) & flipped);
    if (((outside & bits_of(crossing > reach)) | (~outside & bits_of(crossing < reach))) != 0) return {};
    flipped >>= lane_count;
  }
  return {Kind::Hit, std::max((height - clearance) / fall, 0.0F), reach};
}

Contact Prober::contact_with(const Solid& solid, std::span<const SideGroup> sides) const {
  if (mover_.is_still) {
    const bool is_inside = solid.is_facet
                               ? starts_behind(sides, 0)
                               : bounds_.touches(solid.bounds) && starts_behind(sides, (1U << axial_side_count) - 1);
    return {is_inside ? Kind::Stuck : Kind::None};
  }
  if (solid.is_facet && mover_.is_ray()) return pierce(solid, sides);
  const Contact contact = pass_through(sides);
  // Only the front of a facet stops anything, and what starts in one moves freely.
  if (solid.is_facet && (contact.kind != Kind::Hit || contact.side == solid.side_count - 1)) return {};
  return contact;
}

}  // namespace mesquite::games::quake3::collision
