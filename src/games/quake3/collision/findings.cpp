#include "games/quake3/collision/findings.hpp"

#include "games/quake3/collision/leaf_tree.hpp"

namespace mesquite::games::quake3::collision {
namespace {

using Kind = Contact::Kind;

void apply(const Finding& finding, Trace& trace) {
  const Contact& contact = finding.contact;
  if (contact.kind != Kind::Hit) trace.starts_solid = 1;
  if (contact.kind == Kind::Stuck) {
    trace.is_all_solid = 1;
    trace.fraction = 0;
    trace.contents = finding.solid->contents;
  } else if (contact.kind == Kind::Hit && contact.fraction < trace.fraction && contact.reach <= trace.fraction) {
    const Vec3 normal = finding.plane.normal;
    const int signs = (normal.x < 0 ? 1 : 0) | (normal.y < 0 ? 2 : 0) | (normal.z < 0 ? 4 : 0);
    trace.fraction = contact.fraction;
    trace.plane = finding.plane;
    trace.plane_hints = {axis_of(normal), static_cast<std::uint8_t>(signs)};
    trace.surface_flags = finding.surface_flags;
    trace.contents = finding.solid->contents;
  }
}

}  // namespace

Finding finding_of(const Contact& contact, float entry, const Mover& mover, const Solids& solids, const Solid& solid) {
  Finding finding{.contact = contact, .solid = &solid, .earliest = std::max(contact.fraction, entry)};
  if (contact.kind != Kind::Hit) return finding;
  finding.plane = plane_of(solids.sides_of(solid), contact.side);
  finding.surface_flags = solids.surface_flags_of(solid, contact.side);
  if (solid.is_facet) {
    // The original gives a facet's plane as it has pushed it out for the mover.
    const Vec3 normal = finding.plane.normal;
    finding.plane.distance += mover.is_capsule ? mover.radius : dot(highest(normal, -normal), mover.half_size);
  }
  return finding;
}

bool are_interchangeable(const Finding& a, const Finding& b) {
  return a.contact.kind == b.contact.kind && a.contact.fraction == b.contact.fraction &&
         a.contact.reach == b.contact.reach && a.plane.normal == b.plane.normal &&
         a.plane.distance == b.plane.distance && a.surface_flags == b.surface_flags &&
         a.solid->contents == b.solid->contents;
}

Trace trace_of(std::span<const Finding> findings) {
  float horizon = 1;
  for (const Finding& finding : findings) horizon = std::min(horizon, finding.horizon());
  // One that is stuck keeps the plane and flags of whatever it was found to hit before.
  const auto sticks = [&](const Finding& each) { return each.contact.kind == Kind::Stuck && each.earliest <= horizon; };
  if (std::ranges::any_of(findings, sticks)) horizon = 1;

  Trace trace;
  for (const Finding& finding : findings) {
    if (finding.earliest <= horizon) apply(finding, trace);
    if (trace.fraction == 0) break;
  }
  return trace;
}

}  // namespace mesquite::games::quake3::collision
