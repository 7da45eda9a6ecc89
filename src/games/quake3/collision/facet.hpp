// One flat piece of a patch, as a brush with no thickness.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "games/quake3/collision/plane_pool.hpp"

namespace mesquite::games::quake3::collision {

inline constexpr std::size_t max_facet_sides = 27;

struct Facet {
  // Its face, its borders, bevels that keep a box from catching on the air by its corners, and last its back.
  std::vector<FacetSide> sides;
  Box bounds;
};

// Nothing if the borders do not enclose the corners' part of the face.
std::optional<Facet> make_facet(PlanePool& pool, PlanePool::Number face, std::span<const PlanePool::Number> borders,
                                std::span<const Vec3> corners);

}  // namespace mesquite::games::quake3::collision
