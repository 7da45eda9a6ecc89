// The plain twin of CollisionMap's sweeps: every solid, one side at a time, in the order of a walk of the whole tree.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/quake3/collision/box_tree.hpp"
#include "games/quake3/collision/findings.hpp"
#include "games/quake3/collision/leaf_tree.hpp"

namespace mesquite::games::quake3::collision {

class PlainSweep {
 public:
  PlainSweep(const formats::quake3::Map& map, const Solids& solids, const LeafTree& tree, const Sweep& sweep, int model)
      : map_(map), solids_(solids), mover_(sweep) {
    for (const std::uint32_t number : solids.of_model(model)) {
      const Solid& solid = solids[number];
      const std::optional<float> entry = (solid.contents & sweep.mask) != 0 ? entry_to(solid.bounds) : std::nullopt;
      const Contact contact = entry ? contact_with(solid) : Contact{};
      if (contact.kind != Kind::None) unmet_.push_back(finding_of(contact, entry.value_or(0), mover_, solids, solid));
    }
    if (model != 0) {
      met_ = unmet_;
    } else if (mover_.is_still) {
      tree.visit_touching(Box{mover_.start, mover_.start}.widened(mover_.half_size + all_axes(1)),
                          [&](int leaf) { meet(leaf); });
    } else {
      walk(0, mover_.start, mover_.end);
    }
  }

  Trace trace() const { return trace_of(met_); }

 private:
  using Kind = Contact::Kind;

  std::optional<float> entry_to(const Box& box) const {
    float entry = 0;
    float exit = 1;
    for (int axis = 0; axis < 3; ++axis) {
      const Course course(mover_.start[axis], mover_.end[axis], mover_.extent()[axis]);
      const std::array faces{in_all_lanes(box.low[axis]), in_all_lanes(box.high[axis])};
      entry = std::max(entry, course.entry(faces)[0]);
      exit = std::min(exit, course.exit(faces)[0]);
    }
    return entry <= exit ? std::optional(entry) : std::nullopt;
  }

  float height(const Solid& solid, std::uint32_t side, Vec3 point) const {
    const auto [normal, distance] = plane_of(solids_.sides_of(solid), side);
    const float reach = mover_.is_capsule ? mover_.radius + std::abs(dot(normal, mover_.spine))
                                          : dot(highest(normal, -normal), mover_.half_size);
    return dot(point, normal) - (distance + reach);
  }

  Contact stand_in(const Solid& solid) const {
    if (!solid.is_facet && !mover_.bounds().touches(solid.bounds)) return {};
    for (std::uint32_t side = solid.is_facet ? 0 : axial_side_count; side < solid.side_count; ++side) {
      if (height(solid, side, mover_.start) > 0) return {};
    }
    return {Kind::Stuck};
  }

  Contact pierce(const Solid& facet) const {
    const float above = height(facet, 0, mover_.start);
    const float fall = above - height(facet, 0, mover_.end);
    if (above <= 0 || fall <= 0 || above / fall > 1) return {};
    for (std::uint32_t side = 1; side < facet.side_count; ++side) {
      const float before = height(facet, side, mover_.start);
      const float change = before - height(facet, side, mover_.end);
      const float crossing = change != 0 && before / change > 0 ? before / change : 2;
      const bool is_outside = before > 0 || (before == 0 && (facet.flipped_sides >> side & 1) != 0);
      if (is_outside ? crossing > above / fall : crossing < above / fall) return {};
    }
    return {Kind::Hit, std::max((above - clearance) / fall, 0.0F), above / fall};
  }

  Contact pass_through(const Solid& solid) const {
    Contact contact{Kind::Stuck};
    float leaving = 1;
    for (std::uint32_t side = 0; side < solid.side_count; ++side) {
      const float before = height(solid, side, mover_.start);
      const float after = height(solid, side, mover_.end);
      if (before > 0) {
        if (after >= clearance || after >= before) return {};
        const float fraction = std::max((before - clearance) / (before - after), 0.0F);
        if (contact.kind != Kind::Hit || fraction > contact.fraction) contact = {Kind::Hit, fraction, fraction, side};
      } else if (after > 0) {
        leaving = std::min(leaving, (before + clearance) / (before - after));
        if (contact.kind == Kind::Stuck) contact = {Kind::Leaves, 0, 1};
      }
    }
    return contact.kind == Kind::Hit && contact.fraction >= leaving ? Contact{} : contact;
  }

  Contact contact_with(const Solid& solid) const {
    if (mover_.is_still) return stand_in(solid);
    if (!solid.is_facet) return pass_through(solid);
    const Contact contact = mover_.is_ray() ? pierce(solid) : pass_through(solid);
    return contact.kind == Kind::Hit && contact.side + 1 < solid.side_count ? contact : Contact{};
  }

  void meet(int leaf) {
    const auto take = [&](bool is_facet, std::uint32_t source) {
      const auto is_it = [&](const Finding& each) {
        return each.solid->is_facet == is_facet && each.solid->source == source;
      };
      std::ranges::copy_if(unmet_, std::back_inserter(met_), is_it);
      std::erase_if(unmet_, is_it);
    };
    for (const std::uint32_t brush : map_.leaves[leaf].brushes.of(map_.leaf_brushes)) take(false, brush);
    for (const std::uint32_t surface : map_.leaves[leaf].surfaces.of(map_.leaf_surfaces)) take(true, surface);
  }

  void walk(std::int32_t child, Vec3 from, Vec3 to) {
    if (unmet_.empty()) return;
    if (child < 0) return meet(~child);
    const auto [front, back] = map_.nodes[child].children;
    const auto [normal, distance] = map_.planes[map_.nodes[child].plane];
    const float slanting_reach = mover_.is_ray() ? 0 : 2048;
    const float reach = axis_of(normal) < 3 ? mover_.half_size[axis_of(normal)] : slanting_reach;
    const float before = dot(normal, from) - distance;
    const float after = dot(normal, to) - distance;
    const auto at = [&](float height) {
      return between(from, to, std::clamp(height * (1 / (before - after)), 0.0F, 1.0F));
    };
    if (std::min(before, after) >= reach + 1) return walk(front, from, to);
    if (std::max(before, after) < -reach - 1) return walk(back, from, to);
    if (before == after) {
      walk(front, from, to);
      walk(back, from, to);
    } else if (before < after) {
      walk(back, from, at(before - reach + clearance));
      walk(front, at(before + reach + clearance), to);
    } else {
      walk(front, from, at(before + reach + clearance));
      walk(back, at(before - reach - clearance), to);
    }
  }

  const formats::quake3::Map& map_;
  const Solids& solids_;
  Mover mover_;
  std::vector<Finding> unmet_;
  std::vector<Finding> met_;
};

}  // namespace mesquite::games::quake3::collision
