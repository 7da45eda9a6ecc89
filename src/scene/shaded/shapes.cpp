#include "scene/shaded/shapes.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/degrees.hpp"
#include "scene/shaded/lighting.hpp"

namespace mesquite::scene::shaded {
namespace {

using formats::quake3::Md3;

Vec3 position_of(const Md3::Point& point) {
  return Vec3{static_cast<float>(point.steps[0]), static_cast<float>(point.steps[1]),
              static_cast<float>(point.steps[2])} *
         Md3::units_per_step;
}

void add_sprite(const Entity& entity, const Lens& lens, Triangles& out) {
  const Basis& axes = lens.eye.axes;
  const Vec3 turn = heading(entity.rotation) * entity.radius;
  const Vec3 left = axes[1] * turn.x - axes[2] * turn.y;
  add_card(entity.origin, lens.is_mirrored ? -left : left, axes[2] * turn.x + axes[1] * turn.y, -axes[0], entity.colour,
           out);
}

// Its picture repeats every 256 units, and its first corner is dim.
void add_ribbon(Vec3 start, Vec3 end, Vec3 side, Rgba colour, Triangles& out) {
  const float repeats = length(end - start) / 256;
  const auto first = static_cast<std::uint32_t>(out.vertices.size());
  Rgba dim = colour;
  for (std::uint8_t& channel : std::span(dim).first(3)) channel /= 4;
  out.vertices.insert(out.vertices.end(), {{.position = start + side, .texture = {0, 0}, .colour = dim},
                                           {.position = start - side, .texture = {0, 1}, .colour = colour},
                                           {.position = end + side, .texture = {repeats, 0}, .colour = colour},
                                           {.position = end - side, .texture = {repeats, 1}, .colour = colour}});
  out.indices.insert(out.indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
}

Vec3 side_on(Vec3 start, Vec3 end, const Lens& lens) {
  return normalised(cross(normalised(start - lens.eye.origin), normalised(end - lens.eye.origin)));
}

void add_lightning(const Entity& entity, const Lens& lens, Triangles& out) {
  const Vec3 way = normalised(entity.old_origin - entity.origin);
  const Vec3 side = side_on(entity.origin, entity.old_origin, lens) * 8;
  for (const float degrees : {0.0F, 45.0F, 90.0F, 135.0F})
    add_ribbon(entity.origin, entity.old_origin, turned(side, way, degrees), entity.colour, out);
}

void add_rings(const Entity& entity, Triangles& out) {
  constexpr float spacing = 32;
  constexpr float half_side = 2.828F;
  constexpr int most_rings = 1024;
  const Vec3 path = entity.origin - entity.old_origin;
  const Vec3 way = normalised(path);
  const Vec3 left = perpendicular_to(way) * half_side;
  const int count = std::clamp(truncated(length(path) / spacing), 2, most_rings) - 1;
  for (int ring = 0; ring < count; ++ring) {
    const float distance = count > 1 ? static_cast<float>(ring + 1) * spacing : 0;
    add_card(entity.old_origin + way * distance, left, cross(way, left), -way, entity.colour, out);
  }
}

void add_tube(const Entity& entity, Triangles& out) {
  const Vec3 way = normalised(entity.old_origin - entity.origin);
  const Vec3 spoke = perpendicular_to(way) * 4;
  for (int side = 0; side < 6; ++side) {
    const Vec3 from = turned(spoke, way, 60 * static_cast<float>(side));
    const Vec3 to = turned(from, way, 60);
    add_quad({entity.origin + from, entity.old_origin + from, entity.old_origin + to, entity.origin + to}, {},
             entity.colour, whole_picture, out);
  }
}

}  // namespace

void add_quad(const std::array<Vec3, 4>& points, Vec3 normal, Rgba colour, const std::array<float, 4>& corners,
              Triangles& out) {
  const auto first = static_cast<std::uint32_t>(out.vertices.size());
  for (std::size_t i = 0; i < 4; ++i) {
    const std::array texture{corners[i == 1 || i == 2 ? 2 : 0], corners[i < 2 ? 1 : 3]};
    out.vertices.push_back({points[i], normal, texture, texture, colour});
  }
  out.indices.insert(out.indices.end(), {first, first + 1, first + 3, first + 3, first + 1, first + 2});
}

void add_card(Vec3 middle, Vec3 left, Vec3 up, Vec3 normal, Rgba colour, Triangles& out,
              const std::array<float, 4>& corners) {
  add_quad({middle + left + up, middle - left + up, middle - left - up, middle + left - up}, normal, colour, corners,
           out);
}

void add_pose(const Md3::Surface& surface, std::size_t frame, std::size_t old_frame, float old_part, Triangles& out) {
  const auto first = static_cast<std::uint32_t>(out.vertices.size());
  const std::span<const Md3::Point> points = surface.pose(frame);
  const std::span<const Md3::Point> old_points = surface.pose(old_frame);
  const bool is_between = old_part != 0 && frame != old_frame;
  const Directions& directions = Directions::table();
  out.vertices.resize(first + points.size(), {.colour = {255, 255, 255, 255}});
  for (std::size_t i = 0; i < points.size(); ++i) {
    Vec3 position = position_of(points[i]);
    Vec3 normal = directions.at(points[i].tilt, points[i].bearing);
    if (is_between) {
      position = between(position, position_of(old_points[i]), old_part);
      normal = normalised(between(normal, directions.at(old_points[i].tilt, old_points[i].bearing), old_part));
    }
    Vertex& vertex = out.vertices[first + i];
    vertex.position = position;
    vertex.normal = normal;
    vertex.texture = surface.texture[i];
  }
  const std::size_t first_index = out.indices.size();
  out.indices.insert(out.indices.end(), surface.indices.begin(), surface.indices.end());
  for (std::uint32_t& index : std::span(out.indices).subspan(first_index)) index += first;
}

void add_shape(const Entity& entity, const Lens& lens, Triangles& out) {
  switch (entity.kind) {
    case Entity::Kind::Sprite: return add_sprite(entity, lens, out);
    case Entity::Kind::Beam: return add_tube(entity, out);
    case Entity::Kind::RailCore:
      return add_ribbon(entity.old_origin, entity.origin, side_on(entity.old_origin, entity.origin, lens) * 6,
                        entity.colour, out);
    case Entity::Kind::RailRings: return add_rings(entity, out);
    case Entity::Kind::Lightning: return add_lightning(entity, lens, out);
    default: return;
  }
}

}  // namespace mesquite::scene::shaded
