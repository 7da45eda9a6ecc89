#include "games/quake3/collision/findings.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace mesquite::games::quake3::collision {
namespace {

using Kind = Contact::Kind;

// Whether applying them in either order gives the same.
bool commute(const Finding& a, const Finding& stopper) {
  if (a.contact.kind == Kind::Leaves) return stopper.contact.kind != Kind::Hit || stopper.contact.fraction > 0;
  return a.contact.kind == stopper.contact.kind && a.contact.fraction == stopper.contact.fraction &&
         a.plane.normal == stopper.plane.normal && a.plane.distance == stopper.plane.distance &&
         a.surface_flags == stopper.surface_flags && a.solid->contents == stopper.solid->contents;
}

bool order_matters(const std::vector<Finding>& findings) {
  const auto stopper =
      std::ranges::find_if(findings, [](const Finding& each) { return each.contact.kind != Kind::Leaves; });
  return stopper != findings.end() &&
         !std::ranges::all_of(findings, [&](const Finding& each) { return commute(each, *stopper); });
}

std::pair<bool, std::uint32_t> source_of(const Finding& finding) {
  return {finding.solid->is_facet, finding.solid->source};
}

}  // namespace

Finding finding_of(const Contact& contact, float entry, const Mover& mover, const formats::quake3::Map& map,
                   const Solids& solids, const Solid& solid) {
  Finding finding{.contact = contact, .solid = &solid, .earliest = std::max(contact.fraction, entry)};
  if (contact.kind != Kind::Hit) return finding;
  finding.plane = plane_of(solids.sides_of(solid), contact.side);
  const std::uint32_t shader = solid.is_facet
                                   ? map.surfaces[solid.source].shader
                                   : map.brush_sides[map.brushes[solid.source].sides.first + contact.side].shader;
  finding.surface_flags = map.shaders[shader].surface_flags;
  if (solid.is_facet) {
    // The original gives a facet's plane as it has pushed it out for the mover.
    const Vec3 normal = finding.plane.normal;
    finding.plane.distance += mover.is_capsule ? mover.radius : dot(highest(normal, -normal), mover.half_size);
  }
  return finding;
}

bool apply(const Finding& finding, Trace& trace) {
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
    trace.plane_hints = {LeafTree::axis_of(normal), static_cast<std::uint8_t>(signs)};
    trace.surface_flags = finding.surface_flags;
    trace.contents = finding.solid->contents;
  }
  return trace.fraction > 0;
}

void sort_as_met(std::vector<Finding>& findings, const Mover& mover, const formats::quake3::Map& map,
                 const LeafTree* tree) {
  std::ranges::sort(findings, {}, &Finding::solid);
  if (tree == nullptr || source_of(findings.front()) == source_of(findings.back())) return;

  std::vector<Finding> met;
  met.reserve(findings.size());
  const auto meet = [&](bool is_facet, std::span<const std::uint32_t> sources) {
    for (const std::uint32_t source : sources) {
      for (Finding& finding : std::ranges::equal_range(findings, std::pair(is_facet, source), {}, source_of)) {
        if (finding.contact.kind == Kind::None) break;
        met.push_back(finding);
        finding.contact.kind = Kind::None;
      }
    }
  };
  tree->visit_along(mover, [&](int number) {
    const formats::quake3::Leaf& leaf = map.leaves[number];
    if (!findings.front().solid->is_facet) meet(false, leaf.brushes.of(map.leaf_brushes));
    if (findings.back().solid->is_facet) meet(true, leaf.surfaces.of(map.leaf_surfaces));
    return met.size() + 1 < findings.size();
  });
  for (const Finding& finding : findings) {
    if (finding.contact.kind != Kind::None) met.push_back(finding);
  }
  findings = std::move(met);
}

Trace Findings::conclude(const Mover& mover, const formats::quake3::Map& map, const LeafTree* tree) {
  Trace trace;
  if (earlier_.empty()) {
    if (latest_.solid != nullptr) apply(latest_, trace);
    return trace;
  }
  earlier_.push_back(latest_);
  std::erase_if(earlier_, [&](const Finding& finding) { return finding.earliest > horizon_; });
  if (order_matters(earlier_)) sort_as_met(earlier_, mover, map, tree);
  for (const Finding& finding : earlier_) {
    if (!apply(finding, trace)) break;
  }
  return trace;
}

}  // namespace mesquite::games::quake3::collision
