// Fits a scorch, a splash or a shadow to the walls that it falls on.
#pragma once

#include <cstddef>
#include <span>

#include "scene/shaded/surface_finder.hpp"

namespace mesquite::scene::shaded {

// A polygon's further points are ignored.
inline constexpr std::size_t max_mark_corners = 64;

Mark project_mark(const World& world, SurfaceFinder& finder, std::span<const Vec3> polygon, Vec3 projection,
                  std::size_t max_points, std::size_t max_fragments);

}  // namespace mesquite::scene::shaded
