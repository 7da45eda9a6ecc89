// A map as it is drawn: its surfaces as triangles with materials, and its fogs and light.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "scene/shaded/draw_list.hpp"
#include "scene/shaded/lighting.hpp"
#include "scene/shaded/material_store.hpp"

namespace mesquite::scene::shaded {

using formats::quake3::Map;
using formats::quake3::MapSurface;

inline constexpr std::size_t max_world_vertices = 1 << 22;
// Of triangles' corners, and of leaves' and models' mentions of surfaces.
inline constexpr std::size_t max_world_indices = 1 << 24;

inline constexpr Vec3 usual_sun{0.4286F, 0.2857F, 0.8571F};

struct Surface {
  const Material* material = nullptr;
  MapSurface::Kind kind = MapSurface::Kind::Planar;
  Range vertices;
  Range indices;  // There are none if it is not drawn.
  Box bounds;
  Plane plane;  // Its normal is zero unless it is planar.
  const Fog* fog = nullptr;
};

struct World {
  // Throws DataError past the limits.
  World(std::shared_ptr<const Map> source, MaterialStore& materials, const Settings& settings);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  const formats::quake3::Leaf& leaf_at(Vec3 point) const;
  // The first that the box touches, or null.
  const Fog* fog_at(const Box& box) const;

  std::shared_ptr<const Map> map;
  Triangles triangles;
  std::vector<Fog> fogs;
  std::vector<Surface> surfaces;  // As the map numbers them.
  std::optional<LightGrid> light_grid;
  Vec3 sun = usual_sun;  // Towards it.
};

}  // namespace mesquite::scene::shaded
