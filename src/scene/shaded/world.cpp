#include "scene/shaded/world.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "base/degrees.hpp"
#include "base/text.hpp"
#include "formats/quake3/shader_words.hpp"
#include "scene/shaded/patches.hpp"

namespace mesquite::scene::shaded {
namespace {

using formats::quake3::ScriptWords;

constexpr std::int32_t undrawn_surface_flag = 0x80;
constexpr Vec3 usual_grid_cell{64, 64, 128};
constexpr std::size_t most_fogs = 255;

void check_limit(const Map& map, std::size_t count, std::size_t most, std::string_view of_what) {
  if (count > most)
    throw DataError(map.file.name, fmt::format("it has over {} {}", most, of_what), "Make the map simpler.");
}

// Ranges may overlap, so a small file can ask for much.
void check_ranges(const Map& map) {
  std::size_t mentions = 0;
  for (const auto& leaf : map.leaves) mentions += leaf.surfaces.count;
  for (const auto& model : map.models) mentions += model.surfaces.count;
  check_limit(map, mentions, max_world_indices, "surfaces in its leaves");
  std::size_t vertices = 0;
  std::size_t indices = 0;
  for (const MapSurface& surface : map.surfaces) {
    vertices += surface.vertices.count;
    indices += surface.indices.count;
  }
  check_limit(map, vertices, max_world_vertices, "vertices");
  check_limit(map, indices, max_world_indices, "corners of triangles");
}

// A brush's first six sides are those of its box.
Fog make_fog(const Map& map, const formats::quake3::MapFog& source, MaterialStore& materials) {
  const Shader& shader = materials.find_or_placeholder(source.shader, Lighting::Entity).shader;
  Fog fog{{all_axes(1e9F), all_axes(-1e9F)}, shader.fog_colour, std::max(shader.fog_depth, 1.0F)};
  if (source.brush < 0) return fog;
  const auto sides = map.brushes[source.brush].sides.of(map.brush_sides);
  for (int side = 0; side < 6 && sides.size() >= 6; ++side) {
    const float distance = map.planes[sides[side].plane].distance;
    (side % 2 == 0 ? fog.bounds.low : fog.bounds.high)[side / 2] = side % 2 == 0 ? -distance : distance;
  }
  if (static_cast<std::size_t>(source.visible_side) < sides.size())
    fog.surface = map.planes[sides[source.visible_side].plane].flipped();
  return fog;
}

void copy_triangles(const Map& map, const MapSurface& surface, Triangles& out) {
  const auto first = static_cast<std::uint32_t>(out.vertices.size());
  for (const formats::quake3::MapVertex& vertex : surface.vertices.of(map.vertices))
    out.vertices.push_back({vertex.position, vertex.normal, vertex.texture, vertex.lightmap, vertex.colour});
  const auto indices = surface.indices.of(map.indices);
  for (const std::uint32_t index : indices.first(indices.size() / 3 * 3)) out.indices.push_back(first + index);
}

Box bounds_of(std::span<const Vertex> vertices) {
  Box bounds = vertices.empty() ? Box{} : Box{vertices[0].position, vertices[0].position};
  for (const Vertex& vertex : vertices)
    bounds = {lowest(bounds.low, vertex.position), highest(bounds.high, vertex.position)};
  return bounds;
}

void add_surfaces(World& world, MaterialStore& materials, const Settings& settings) {
  const Map& map = *world.map;
  LightmapAtlas atlas(map, settings.light_doublings);
  materials.set_lightmaps(materials.textures().add(std::move(atlas.image), {.has_mipmaps = false, .repeats = false}));
  const PatchCutter patches(map, settings.curve_error);
  Triangles& triangles = world.triangles;
  for (const MapSurface& source : map.surfaces) {
    const std::size_t number = world.surfaces.size();
    Surface& surface = world.surfaces.emplace_back(Surface{&materials.placeholder(), source.kind});
    const bool is_patch = source.kind == MapSurface::Kind::Patch;
    const bool is_undrawn = is_patch && (map.shaders[source.shader].surface_flags & undrawn_surface_flag) != 0;
    if (is_undrawn || source.kind == MapSurface::Kind::Flare) continue;

    const std::size_t first_vertex = triangles.vertices.size();
    const std::size_t first_index = triangles.indices.size();
    if (is_patch) check_limit(map, first_vertex + patches.vertex_count(number), max_world_vertices, "vertices");
    is_patch ? patches.cut(number, triangles) : copy_triangles(map, source, triangles);
    surface.vertices = range_from(first_vertex, triangles.vertices.size());
    surface.indices = range_from(first_index, triangles.indices.size());

    const bool has_lightmap = settings.has_lightmaps && source.kind != MapSurface::Kind::Mesh && source.lightmap >= 0 &&
                              source.lightmap < atlas.count;
    const int lightmap = has_lightmap ? source.lightmap : 0;
    const std::span<Vertex> vertices = std::span(triangles.vertices).subspan(first_vertex);
    for (Vertex& vertex : vertices) {
      vertex.colour = brightened(vertex.colour, settings.light_doublings);
      vertex.lightmap_place = {static_cast<std::uint16_t>(lightmap % atlas.columns),
                               static_cast<std::uint16_t>(lightmap / atlas.columns)};
    }
    surface.material = &materials.find_or_placeholder(map.shaders[source.shader].name,
                                                      has_lightmap ? Lighting::Lightmap : Lighting::Vertices);
    surface.bounds = bounds_of(vertices);
    if (source.kind == MapSurface::Kind::Planar && !vertices.empty())
      surface.plane = {source.normal, dot(source.normal, vertices[0].position)};
    if (static_cast<std::size_t>(source.fog) < world.fogs.size()) surface.fog = &world.fogs[source.fog];
  }
}

// Those of the first entity that concern drawing.
void heed_keys(World& world, MaterialStore& materials, const Settings& settings) {
  Vec3 cell = usual_grid_cell;
  ScriptWords words(world.map->entities);
  words.next();
  for (auto key = words.next(); key && key != "}"; key = words.next()) {
    const std::string_view value = words.next().value_or("");
    const std::size_t split = value.find(';');
    const bool remaps =
        key->starts_with("remapshader") || (key->starts_with("vertexremapshader") && !settings.has_lightmaps);
    if (remaps && split != std::string_view::npos) materials.remap(value.substr(0, split), value.substr(split + 1), 0);
    if (!equal_ignoring_case(*key, "gridsize")) continue;
    ScriptWords numbers(value);
    for (int axis = 0; axis < 3; ++axis) {
      if (const float size = numbers.number(); size >= 1) cell[axis] = size;
    }
  }
  world.light_grid.emplace(*world.map, cell, settings.light_doublings);
}

}  // namespace

World::World(std::shared_ptr<const Map> source, MaterialStore& materials, const Settings& settings)
    : map(std::move(source)) {
  check_ranges(*map);
  for (const auto& fog : std::span(map->fogs).first(std::min(map->fogs.size(), most_fogs)))
    fogs.push_back(make_fog(*map, fog, materials));
  add_surfaces(*this, materials, settings);
  heed_keys(*this, materials, settings);
  for (const Surface& surface : surfaces) {
    if (const auto& angles = surface.material->shader.sun) sun = axes_of({-angles->y, angles->x, 0}).forward;
  }
}

const formats::quake3::Leaf& World::leaf_at(Vec3 point) const {
  std::int32_t child = 0;
  while (child >= 0) {
    const formats::quake3::Node& node = map->nodes[child];
    child = node.children[map->planes[node.plane].height_of(point) > 0 ? 0 : 1];
  }
  return map->leaves[-1 - child];
}

const Fog* World::fog_at(const Box& box) const {
  const auto found = std::ranges::find_if(fogs, [&](const Fog& fog) { return fog.bounds.touches(box); });
  return found != fogs.end() ? &*found : nullptr;
}

}  // namespace mesquite::scene::shaded
