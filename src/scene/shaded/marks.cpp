#include "scene/shaded/marks.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mesquite::scene::shaded {
namespace {

constexpr float reach_before = 32;
constexpr float reach_beyond = 20;
constexpr float slack = 0.5F;
constexpr std::size_t most_marked_surfaces = 64;

std::vector<Plane> prism_of(std::span<const Vec3> polygon, Vec3 way) {
  std::vector<Plane> planes;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec3 normal = normalised(cross(way, polygon[(i + 1) % polygon.size()] - polygon[i]));
    planes.push_back({normal, dot(normal, polygon[i])});
  }
  planes.push_back({way, dot(way, polygon[0]) - reach_before});
  planes.push_back({-way, -dot(way, polygon[0]) - reach_beyond});
  return planes;
}

// Models that are built into the map take none, as in the game.
bool takes_mark(const Surface& surface, Vec3 way) {
  return surface.material->shader.takes_marks &&
         (surface.kind == MapSurface::Kind::Patch || dot(surface.plane.normal, way) <= -0.5F);
}

}  // namespace

Mark project_mark(const World& world, SurfaceFinder& finder, std::span<const Vec3> polygon, Vec3 projection,
                  std::size_t max_points, std::size_t max_fragments) {
  Mark mark;
  if (polygon.size() < 3) return mark;
  polygon = polygon.first(std::min(polygon.size(), max_mark_corners));
  const Vec3 way = normalised(projection);
  const std::vector<Plane> prism = prism_of(polygon, way);
  Box box{polygon[0], polygon[0]};
  for (const Vec3 point : polygon) {
    for (const Vec3 end : {point + projection, point - way * reach_beyond})
      box = {lowest(box.low, end), highest(box.high, end)};
  }

  ConvexPolygon piece;
  std::size_t surfaces_tried = 0;
  for (const Surface* surface : finder.touching(box)) {
    if (!takes_mark(*surface, way)) continue;
    if (++surfaces_tried > most_marked_surfaces) break;
    const std::span<const std::uint32_t> indices = surface->indices.of(world.triangles.indices);
    for (std::size_t i = 0; i < indices.size() && mark.fragments.size() < max_fragments; i += 3) {
      const auto corner = [&](std::size_t number) { return world.triangles.vertices[indices[i + number]].position; };
      piece.assign(corner(0), corner(1), corner(2));
      if (!piece.keep_front(prism, slack) || mark.points.size() + piece.points().size() > max_points) continue;
      if (!(dot(normalised(cross(corner(2) - corner(0), corner(1) - corner(0))), way) < -0.1F)) continue;
      mark.fragments.push_back(
          {static_cast<std::int32_t>(mark.points.size()), static_cast<std::int32_t>(piece.points().size())});
      mark.points.insert(mark.points.end(), piece.points().begin(), piece.points().end());
    }
  }
  return mark;
}

}  // namespace mesquite::scene::shaded
