#include "games/quake3/collision/leaf_tree.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace mesquite::games::quake3::collision {

inline std::array<std::span<const LeafTree::Place>, 2> LeafTree::Node::divided(std::span<const Place> places) const {
  if (places.back() < first_behind) return {places, {}};
  if (places.front() >= first_behind) return {places.first(0), places};
  const std::size_t count = std::ranges::lower_bound(places, first_behind) - places.begin();
  return {places.first(count), places.subspan(count)};
}

// Goes through the tree as the original does, but only down the branches that hold some of the places sought.
// `Visit` is given those of each leaf, and returns whether to go on.
template <class Visit>
class LeafTree::Search {
 public:
  using Places = std::span<const Place>;

  Search(const LeafTree& tree, const Mover& mover, Visit visit)
      : nodes_(tree.nodes_.data()),
        mover_(mover),
        // It does not work out how far a box reaches towards a slanting plane.
        reaches_{mover.half_size.x, mover.half_size.y, mover.half_size.z, mover.is_ray() ? 0.0F : 2048.0F},
        visit_(visit) {}

  // Returns false if the visitor stopped it.
  bool run(Places places) {
    if (!mover_.is_still) return follow({mover_.start, mover_.end}, 0, places);
    return stand(Box{mover_.start, mover_.start}.widened(mover_.half_size + all_axes(1)), 0, places);
  }

 private:
  struct Stretch {
    Vec3 from;
    Vec3 to;

    Vec3 at(float part) const { return between(from, to, std::clamp(part, 0.0F, 1.0F)); }
  };

  bool stand(const Box& box, std::int32_t child, Places places) {
    while (child >= 0 && !places.empty()) {
      const Node& node = nodes_[child];
      const std::array parts = node.divided(places);
      const auto [front, back] = node.sides_touched(box);
      if (front && back && !stand(box, node.children[0], parts[0])) return false;
      child = node.children[back ? 1 : 0];
      places = parts[back ? 1 : 0];
    }
    return places.empty() || visit_(places);
  }

  bool follow(Stretch stretch, std::int32_t child, Places places) {
    while (child >= 0 && !places.empty()) {
      const Node& node = nodes_[child];
      const std::array parts = node.divided(places);
      const float before = dot(node.plane.normal, stretch.from) - node.plane.distance;
      const float after = dot(node.plane.normal, stretch.to) - node.plane.distance;
      const float reach = reaches_[node.axis];
      std::size_t side = before < 0 ? 1 : 0;
      if (std::min(before, after) < reach + 1 && std::max(before, after) >= -reach - 1) {
        side = before < after ? 0 : 1;
        const auto [early, late] = cut(stretch, before, after, reach);
        if (!parts[1 - side].empty() && !follow(early, node.children[1 - side], parts[1 - side])) return false;
        stretch = late;
      }
      child = node.children[side];
      places = parts[side];
    }
    return places.empty() || visit_(places);
  }

  // The two parts overlap while the mover is astride the plane.
  static std::pair<Stretch, Stretch> cut(const Stretch& whole, float before, float after, float reach) {
    if (before == after) return {whole, whole};
    const float slowness = 1 / (before - after);
    const bool rises = before < after;
    const float leaving = before + (rises ? -reach : reach) + clearance;
    const float arriving = rises ? before + reach + clearance : before - reach - clearance;
    return {{whole.from, whole.at(leaving * slowness)}, {whole.at(arriving * slowness), whole.to}};
  }

  const Node* nodes_;
  const Mover& mover_;
  std::array<float, 4> reaches_;
  Visit visit_;
};

LeafTree::LeafTree(const formats::quake3::Map& map, const Solids& solids)
    : brush_count_(map.brushes.size()), first_places_(map.brushes.size() + map.surfaces.size() + 1) {
  nodes_.reserve(map.nodes.size());
  for (const formats::quake3::Node& node : map.nodes) {
    const Plane& plane = map.planes[node.plane];
    nodes_.push_back({.plane = plane, .children = node.children, .axis = axis_of(plane.normal)});
  }
  std::vector<std::uint32_t> listed;
  number_places(map, 0, listed);
  for (const std::uint32_t source : listed) ++first_places_[source];
  std::partial_sum(first_places_.begin(), first_places_.end(), first_places_.begin());
  places_.resize(listed.size());
  for (Place place = listed.size(); place-- > 0;) places_[--first_places_[listed[place]]] = place;

  // A brush's faces often lie in the tree's planes, and the leaves beyond those need not list it.
  for (std::uint32_t brush = 0; brush < brush_count_; ++brush) {
    const Box within = solids[brush].bounds.widened(all_axes(-clearance / 4));
    is_always_met_.push_back(within.touches(within) && is_listed_throughout(within, places_of(solids[brush]), 0));
  }
}

bool LeafTree::is_listed_throughout(const Box& box, std::span<const Place> places, std::int32_t child) const {
  if (child < 0 || places.empty()) return !places.empty();
  const Node& node = nodes_[child];
  const std::array parts = node.divided(places);
  const auto [front, back] = node.sides_touched(box);
  return (!front || is_listed_throughout(box, parts[0], node.children[0])) &&
         (!back || is_listed_throughout(box, parts[1], node.children[1]));
}

void LeafTree::number_places(const formats::quake3::Map& map, std::int32_t child, std::vector<std::uint32_t>& listed) {
  if (child >= 0) {
    Node& node = nodes_[child];
    number_places(map, node.children[0], listed);
    node.first_behind = listed.size();
    return number_places(map, node.children[1], listed);
  }
  const formats::quake3::Leaf& leaf = map.leaves[~child];
  for (const std::uint32_t brush : leaf.brushes.of(map.leaf_brushes)) listed.push_back(brush);
  for (const std::uint32_t surface : leaf.surfaces.of(map.leaf_surfaces)) {
    if (map.surfaces[surface].kind == formats::quake3::MapSurface::Kind::Patch)
      listed.push_back(brush_count_ + surface);
  }
}

std::span<const LeafTree::Place> LeafTree::places_of(const Solid& solid) const {
  const std::uint32_t source = solid.source + (solid.is_facet ? brush_count_ : 0);
  return {places_.data() + first_places_[source], places_.data() + first_places_[source + 1]};
}

int LeafTree::leaf_at(Vec3 point) const {
  const std::array coordinates{point.x, point.y, point.z};
  std::int32_t child = 0;
  while (child >= 0) {
    const Node& node = nodes_[child];
    // As a branch, the processor runs ahead of the arithmetic, and successive points mostly go the same way.
    if ((node.axis < 3 ? coordinates[node.axis] : dot(node.plane.normal, point)) < node.plane.distance) {
      child = node.children[1];
    } else {
      child = node.children[0];
    }
  }
  return ~child;
}

bool LeafTree::finds(const Mover& mover, const Solid& solid) const {
  const auto stop = [](std::span<const Place> /*places*/) { return false; };
  return !Search<decltype(stop)>(*this, mover, stop).run(places_of(solid));
}

std::vector<std::uint32_t> LeafTree::order_of_meeting(const Mover& mover, std::span<const Solid* const> solids) const {
  const auto continues_patch = [&](std::size_t i) {
    return i > 0 && i < solids.size() && solids[i - 1]->is_facet && solids[i - 1]->source == solids[i]->source;
  };
  std::vector<std::pair<Place, std::uint32_t>> owners;
  for (std::uint32_t i = 0; i < solids.size(); ++i) {
    if (continues_patch(i)) continue;
    for (const Place place : places_of(*solids[i])) owners.emplace_back(place, i);
  }
  std::ranges::sort(owners);
  std::vector<Place> sought(owners.size());
  std::ranges::transform(owners, sought.begin(), [](const auto& owner) { return owner.first; });

  std::vector<std::uint32_t> order;
  order.reserve(solids.size());
  std::vector<bool> is_met(solids.size());
  const auto meet = [&](std::span<const Place> places) {
    for (const auto& [place, first] : std::span(owners).subspan(places.data() - sought.data(), places.size())) {
      if (is_met[first]) continue;
      is_met[first] = true;
      order.push_back(first);
      while (continues_patch(order.back() + 1)) order.push_back(order.back() + 1);
    }
    return order.size() < solids.size();
  };
  Search<decltype(meet)>(*this, mover, meet).run(sought);
  return order;
}

}  // namespace mesquite::games::quake3::collision
