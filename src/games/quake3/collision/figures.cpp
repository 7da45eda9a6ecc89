#include "games/quake3/collision/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "games/quake3/collision/contact.hpp"
#include "games/quake3/collision/findings.hpp"

namespace mesquite::games::quake3::collision {
namespace {

// Capsules keep further apart than planes, because a straight step along one cuts into the next.
constexpr float capsule_clearance = 1;

Solid body_within(const Box& box) {
  return {.bounds = box, .contents = contents::body, .side_count = axial_side_count};
}

Trace trace_for(const Contact& contact, const Plane& plane) {
  const Solid body = body_within({});
  return contact.kind == Contact::Kind::None ? Trace{} : trace_of(std::array{Finding{contact, &body, plane}});
}

Mover capsule_of(const Box& box) { return Mover({.box = box, .is_capsule = true}); }

// From the nearest point of an upright line through the origin.
Vec3 offset_from_spine(Vec3 point, float half_height) {
  return {point.x, point.y, point.z - std::max(-half_height, std::min(point.z, half_height))};
}

// The fraction at which a point that is coming closer is that far from the origin: 0 if it is nearer already.
std::optional<float> approach(Vec3 start, Vec3 travel, float distance) {
  const double closing = -precise_dot(start, travel);
  const double speed = precise_dot(travel, travel);
  const double square = closing * closing - speed * (precise_dot(start, start) - double{distance} * distance);
  if (closing <= 0 || square <= 0) return std::nullopt;
  return static_cast<float>(std::clamp((closing - std::sqrt(square)) / speed, 0.0, 1.0));
}

// Two upright capsules touch when the centre of one is within a capsule as large as both.
Trace sweep_capsules(const Mover& mover, const Mover& body) {
  const float radius = mover.radius + body.radius;
  const float half_height = mover.spine.z + body.spine.z;
  const Vec3 start = mover.start - body.start;
  const Vec3 travel = mover.end - mover.start;
  const auto is_inside = [&](Vec3 point) { return length(offset_from_spine(point, half_height)) < radius; };
  if (is_inside(start))
    return trace_for({is_inside(start + travel) ? Contact::Kind::Stuck : Contact::Kind::Leaves}, {});

  float fraction = 1;
  const float distance = radius + capsule_clearance;
  const std::optional<float> side = approach(flattened(start), flattened(travel), distance);
  if (side && std::abs(start.z + travel.z * *side) <= half_height) fraction = *side;
  for (const float way : {1.0F, -1.0F}) {
    const Vec3 from_cap = start - Vec3{0, 0, way * half_height};
    const std::optional<float> cap = approach(from_cap, travel, distance);
    if (cap && (from_cap.z + travel.z * *cap) * way >= 0) fraction = std::min(fraction, *cap);
  }
  const Vec3 normal = normalised(offset_from_spine(start + travel * fraction, half_height));
  return trace_for({Contact::Kind::Hit, fraction, fraction}, {normal, dot(normal, mover.start + travel * fraction)});
}

}  // namespace

Trace sweep_against_box(const Mover& mover, const Box& box) {
  if (!mover.bounds().touches(box.widened(all_axes(clearance)))) return {};
  const auto& [low, high] = box;
  const std::array sides{
      SideGroup{{Floats{1, -1, 0, 0}, Floats{0, 0, 1, -1}, Floats{}}, Floats{high.x, -low.x, high.y, -low.y}},
      SideGroup{{Floats{}, Floats{}, Floats{1, -1, 0, 0}}, Floats{high.z, -low.z, 1e30F, 1e30F}}};
  const Contact contact = Prober(mover).contact_with(body_within(box), sides);
  return trace_for(contact, plane_of(sides, contact.side));
}

Trace sweep_against_capsule(const Mover& mover, const Box& box) {
  Mover capsule = capsule_of(box);
  if (mover.is_capsule || mover.is_ray()) return sweep_capsules(mover, capsule);

  // Both shapes are symmetrical, so they can change places.
  const Vec3 centre = capsule.start;
  capsule.start = mover.start;
  capsule.end = mover.end;
  capsule.is_still = mover.is_still;
  return sweep_against_box(capsule, Box{centre, centre}.widened(mover.half_size));
}

bool capsule_holds(const Box& box, Vec3 point) {
  const Mover capsule = capsule_of(box);
  return length(offset_from_spine(point - capsule.start, capsule.spine.z)) <= capsule.radius;
}

}  // namespace mesquite::games::quake3::collision
