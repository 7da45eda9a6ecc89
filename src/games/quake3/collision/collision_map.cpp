#include "games/quake3/collision/collision_map.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "base/degrees.hpp"
#include "games/quake3/collision/box_tree.hpp"
#include "games/quake3/collision/contact.hpp"
#include "games/quake3/collision/figures.hpp"
#include "games/quake3/collision/findings.hpp"
#include "games/quake3/collision/leaf_tree.hpp"
#include "games/quake3/collision/solids.hpp"

namespace mesquite::games::quake3 {

using collision::Contact;
using collision::Finding;
using collision::Mover;
using collision::Solid;

namespace {

bool is_turned(const Body& body) { return body.shape == Body::Shape::Model && body.angles != Vec3{}; }

}  // namespace

struct CollisionMap::Parts {
  explicit Parts(std::shared_ptr<const formats::quake3::Map> source)
      : map(std::move(source)), solids(*map), leaves(*map, solids) {
    models.reserve(map->models.size());
    for (std::size_t model = 0; model < map->models.size(); ++model)
      models.emplace_back(solids, solids.of_model(model));
  }

  // Nearly always the nearest contact is the only one that matters, and nothing beyond it need be looked at.
  Trace sweep(const Mover& mover, int model) const {
    const collision::Prober prober(mover);
    Finding nearest;
    float horizon = 1;
    float earliest_rival = 2;
    models[model].search(mover, [&](std::uint32_t number, float entry) {
      const Solid& solid = solids[number];
      const Contact contact = prober.contact_with(solid, solids.sides_of(solid));
      if (contact.kind == Contact::Kind::None || contact.fraction > horizon) return horizon;
      Finding found = finding_of(contact, entry, mover, solids, solid);
      if (nearest.solid == nullptr || found.horizon() < horizon) std::swap(found, nearest);
      if (found.solid != nullptr) {
        float& earliest = are_interchangeable(found, nearest) ? nearest.earliest : earliest_rival;
        earliest = std::min(earliest, found.earliest);
      }
      return horizon = nearest.horizon();
    });
    if (nearest.solid == nullptr) return {};
    const bool is_simple = earliest_rival > horizon && (mover.is_still || nearest.contact.kind != Contact::Kind::Stuck);
    if (is_simple && (model != 0 || leaves.meets(mover, *nearest.solid))) return collision::trace_of({&nearest, 1});
    return sweep_in_order(mover, prober, model);
  }

  Trace sweep_in_order(const Mover& mover, const collision::Prober& prober, int model) const {
    std::vector<Finding> findings;
    findings.reserve(8);
    models[model].search(mover, [&](std::uint32_t number, float entry) {
      const Solid& solid = solids[number];
      const Contact contact = prober.contact_with(solid, solids.sides_of(solid));
      if (contact.kind != Contact::Kind::None) findings.push_back(finding_of(contact, entry, mover, solids, solid));
      return 1.0F;
    });
    std::ranges::sort(findings, {}, &Finding::solid);
    if (model != 0) return collision::trace_of(findings);

    std::vector<const Solid*> found(findings.size());
    std::ranges::transform(findings, found.begin(), &Finding::solid);
    std::vector<Finding> met;
    met.reserve(findings.size());
    for (const std::uint32_t position : leaves.order_of_meeting(mover, found)) met.push_back(findings[position]);
    return collision::trace_of(met);
  }

  // A box is not turned with the rest, because a brush's bevels suit only one that lies along the brush's axes.
  Trace sweep_turned(Mover mover, const Body& body) const {
    const Axes axes = axes_of(body.angles);
    mover.start = axes.to_own(mover.start);
    mover.end = axes.to_own(mover.end);
    // The original mirrors a capsule's lean, and clients must predict what its servers do.
    mover.spine = Vec3{axes.forward.z, axes.right.z, axes.up.z} * mover.spine.z;
    Trace trace = sweep(mover, body.model);
    trace.plane.normal = axes.to_world(trace.plane.normal);
    return trace;
  }

  std::int32_t contents_among(const auto& brushes, Vec3 point) const {
    const collision::Vectors in_lanes = collision::in_all_lanes(point);
    std::int32_t found = 0;
    for (const std::uint32_t brush : brushes) {
      if (holds_point(solids.sides_of(solids[brush]), in_lanes)) found |= solids[brush].contents;
    }
    return found;
  }

  std::shared_ptr<const formats::quake3::Map> map;
  collision::Solids solids;
  collision::LeafTree leaves;
  std::vector<collision::BoxTree> models;
};

CollisionMap::CollisionMap(std::shared_ptr<const formats::quake3::Map> map)
    : parts_(std::make_unique<Parts>(std::move(map))) {}

CollisionMap::~CollisionMap() = default;

const formats::quake3::Map& CollisionMap::map() const { return *parts_->map; }

int CollisionMap::model_count() const { return static_cast<int>(parts_->models.size()); }

Box CollisionMap::model_bounds(int model) const { return map().models[model].bounds.widened(all_axes(1)); }

Trace CollisionMap::sweep_world(const Sweep& sweep) const {
  const Mover mover(sweep);
  Trace trace = mover.is_usable() ? parts_->sweep(mover, 0) : Trace{};
  trace.end = trace.fraction == 1 ? sweep.end : between(sweep.start, sweep.end, trace.fraction);
  return trace;
}

Trace CollisionMap::sweep_against(const Sweep& sweep, const Body& body) const {
  Mover mover(sweep);
  mover.start -= body.origin;
  mover.end -= body.origin;
  mover.is_still = mover.start == mover.end;
  Trace trace;
  if (mover.is_usable()) {
    if (body.shape == Body::Shape::Model) {
      trace = is_turned(body) ? parts_->sweep_turned(mover, body) : parts_->sweep(mover, body.model);
    } else if ((sweep.mask & contents::body) != 0) {
      trace =
          body.shape == Body::Shape::Box ? sweep_against_box(mover, body.box) : sweep_against_capsule(mover, body.box);
    }
  }
  trace.end = between(sweep.start, sweep.end, trace.fraction);
  return trace;
}

// By the leaf, which decides for a point that lies exactly on the water.
std::int32_t CollisionMap::world_contents_at(Vec3 point) const {
  return parts_->contents_among(map().leaves[leaf_at(point)].brushes.of(map().leaf_brushes), point);
}

std::int32_t CollisionMap::contents_at(Vec3 point, const Body& body) const {
  point -= body.origin;
  if (body.shape == Body::Shape::Box) return body.box.touches({point, point}) ? contents::body : 0;
  if (body.shape == Body::Shape::Capsule) return collision::capsule_holds(body.box, point) ? contents::body : 0;
  if (is_turned(body)) point = axes_of(body.angles).to_own(point);
  if (body.model == 0) return world_contents_at(point);
  const auto [first, count] = map().models[body.model].brushes;
  return parts_->contents_among(std::views::iota(first, first + count), point);
}

int CollisionMap::leaf_at(Vec3 point) const { return parts_->leaves.leaf_at(point); }

LeafList CollisionMap::leaves_touching(const Box& box, std::span<int> leaves) const {
  LeafList list;
  parts_->leaves.visit_touching(box, [&](int leaf) {
    if (map().leaves[leaf].cluster >= 0) list.last_with_cluster = leaf;
    if (list.count < leaves.size()) leaves[list.count++] = leaf;
  });
  return list;
}

}  // namespace mesquite::games::quake3
