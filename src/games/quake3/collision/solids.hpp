// All that a map has to collide with, as convex solids: its brushes, and then the facets of its patches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "games/quake3/collision/lanes.hpp"

namespace mesquite::games::quake3::collision {

// For all of a map's patches: some 260,000 cells, or fewer if they are in very large patches.
inline constexpr std::int64_t max_patch_effort = std::int64_t{1} << 30;
inline constexpr std::size_t max_model_solids = 1 << 20;  // Summed over the models, which may share them.

// Every brush begins with these, which are its bounds.
inline constexpr std::uint32_t axial_side_count = 6;

// Four sides. Everything is behind a lane that is not in use.
struct SideGroup {
  Vectors normal;
  Floats distance = in_all_lanes(1e30F);

  Plane lane(int number) const { return {normal.lane(number), distance[number]}; }
  void set_lane(int number, const Plane& plane) {
    normal.set_lane(number, plane.normal);
    distance[number] = plane.distance;
  }
};

inline Plane plane_of(std::span<const SideGroup> sides, std::uint32_t side) {
  return sides[side / lane_count].lane(static_cast<int>(side % lane_count));
}

struct Solid {
  Box bounds;
  std::int32_t contents = 0;
  std::uint32_t first_group = 0;
  std::uint32_t side_count = 0;
  std::uint32_t source = 0;         // The number of the brush, or of the patch's surface.
  std::uint32_t flipped_sides = 0;  // Of a facet, as bits.
  bool is_facet = false;
};

class Solids {
 public:
  // Throws DataError past the limits.
  explicit Solids(const formats::quake3::Map& map);

  // A brush has its own number.
  const Solid& operator[](std::uint32_t number) const { return solids_[number]; }
  std::span<const SideGroup> sides_of(const Solid& solid) const {
    return {groups_.data() + solid.first_group, (solid.side_count + lane_count - 1) / lane_count};
  }
  std::int32_t surface_flags_of(const Solid& solid, std::uint32_t side) const {
    return surface_flags_[solid.first_group * lane_count + side];
  }
  // In order. The world has those that are in some leaf.
  std::span<const std::uint32_t> of_model(std::size_t model) const { return models_[model]; }

 private:
  void add_side(const Plane& plane, std::int32_t surface_flags);
  void add_brush(const formats::quake3::Map& map, std::uint32_t number);
  void add_patch(const formats::quake3::Map& map, std::uint32_t number, std::int64_t& effort_left);
  void list_models(const formats::quake3::Map& map, std::span<const std::uint32_t> first_facets);

  std::vector<Solid> solids_;
  std::vector<SideGroup> groups_;
  std::vector<std::int32_t> surface_flags_;  // For each lane of those.
  std::vector<std::vector<std::uint32_t>> models_;
};

}  // namespace mesquite::games::quake3::collision
