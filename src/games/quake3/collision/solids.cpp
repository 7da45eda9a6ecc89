#include "games/quake3/collision/solids.hpp"

#include <cmath>
#include <optional>
#include <string_view>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/collision/patch.hpp"

namespace mesquite::games::quake3::collision {
namespace {

using formats::quake3::Map;

[[noreturn]] void refuse(const Map& map, std::string_view cause) {
  throw DataError(map.file.name, cause, "Simplify the map and compile it again, or get a fresh copy.");
}

// A facet's bevels may be earlier planes that are only nearly the same, and the error grows away from the origin.
Box with_slack(const Box& bounds) {
  const Vec3 furthest = highest(-bounds.low, bounds.high);
  return bounds.widened(all_axes(0.02F + 0.0001F * (furthest.x + furthest.y + furthest.z)));
}

}  // namespace

Solids::Solids(const Map& map) {
  solids_.reserve(map.brushes.size());
  for (std::uint32_t brush = 0; brush < map.brushes.size(); ++brush) add_brush(map, brush);
  std::int64_t effort_left = max_patch_effort;
  std::vector<std::uint32_t> first_facets;
  for (std::uint32_t surface = 0; surface < map.surfaces.size(); ++surface) {
    first_facets.push_back(solids_.size());
    add_patch(map, surface, effort_left);
  }
  first_facets.push_back(solids_.size());
  list_models(map, first_facets);
}

void Solids::add_side(const Plane& plane, std::int32_t surface_flags) {
  Solid& solid = solids_.back();
  if (solid.side_count == 0) solid.first_group = groups_.size();
  const int lane = static_cast<int>(solid.side_count++ % lane_count);
  if (lane == 0) groups_.emplace_back();
  groups_.back().set_lane(lane, plane);
  surface_flags_.resize(groups_.size() * lane_count);
  surface_flags_[solid.first_group * lane_count + solid.side_count - 1] = surface_flags;
}

void Solids::add_brush(const Map& map, std::uint32_t number) {
  const formats::quake3::Brush& brush = map.brushes[number];
  Solid& solid = solids_.emplace_back(Solid{.source = number});
  const auto sides = brush.sides.of(map.brush_sides);
  if (sides.size() < axial_side_count) return;
  const auto distance = [&](int side) { return map.planes[sides[side].plane].distance; };
  solid.bounds = {{-distance(0), -distance(2), -distance(4)}, {distance(1), distance(3), distance(5)}};
  solid.contents = map.shaders[brush.shader].contents;
  for (const formats::quake3::BrushSide& side : sides)
    add_side(map.planes[side.plane], map.shaders[side.shader].surface_flags);
}

void Solids::add_patch(const Map& map, std::uint32_t number, std::int64_t& effort_left) {
  const formats::quake3::MapSurface& surface = map.surfaces[number];
  const std::int32_t contents = map.shaders[surface.shader].contents;
  if (surface.kind != formats::quake3::MapSurface::Kind::Patch || contents == 0) return;
  const std::optional<PatchGrid> grid = flatten_patch(surface.vertices.of(map.vertices), surface.patch_width);
  if (!grid) refuse(map, fmt::format("surface {} curves through more than {} points", number, max_grid_side));
  for (const Facet& facet : facets_of(*grid, effort_left)) {
    Solid& solid = solids_.emplace_back(
        Solid{.bounds = with_slack(facet.bounds), .contents = contents, .source = number, .is_facet = true});
    for (const FacetSide& side : facet.sides) {
      if (side.is_flipped) solid.flipped_sides |= 1U << solid.side_count;
      add_side(side.plane, map.shaders[surface.shader].surface_flags);
    }
  }
  if (effort_left < 0) refuse(map, "its curves are past the limit of what can be collided with");
}

void Solids::list_models(const Map& map, std::span<const std::uint32_t> first_facets) {
  std::size_t total = 0;
  const auto add = [&](std::uint32_t first, std::uint32_t end) {
    total += end - first;
    if (total > max_model_solids) refuse(map, fmt::format("it has more than {} brushes and facets", max_model_solids));
    for (std::uint32_t number = first; number < end; ++number) {
      if (solids_[number].contents != 0) models_.back().push_back(number);
    }
  };

  std::vector<bool> brush_is_listed(map.brushes.size());
  std::vector<bool> surface_is_listed(map.surfaces.size());
  for (const formats::quake3::Leaf& leaf : map.leaves) {
    for (const std::uint32_t brush : leaf.brushes.of(map.leaf_brushes)) brush_is_listed[brush] = true;
    for (const std::uint32_t surface : leaf.surfaces.of(map.leaf_surfaces)) surface_is_listed[surface] = true;
  }
  models_.emplace_back();
  for (std::uint32_t brush = 0; brush < map.brushes.size(); ++brush) {
    if (brush_is_listed[brush]) add(brush, brush + 1);
  }
  for (std::size_t surface = 0; surface < map.surfaces.size(); ++surface) {
    if (surface_is_listed[surface]) add(first_facets[surface], first_facets[surface + 1]);
  }

  for (const auto& [bounds, surfaces, brushes] : std::span(map.models).subspan(1)) {
    models_.emplace_back();
    add(brushes.first, brushes.first + brushes.count);
    add(first_facets[surfaces.first], first_facets[surfaces.first + surfaces.count]);
  }
}

}  // namespace mesquite::games::quake3::collision
