#include "study/maps/brush_map.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/entity_text.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake3/bsp.hpp"
#include "scene/shaded/patches.hpp"

namespace mesquite::study {
namespace {

constexpr std::size_t max_plan_corners = std::size_t{1} << 24;

BrushMap::Finish finish_of(const formats::LitMap::Texture& texture) {
  if (texture.finish == formats::LitMap::Finish::Sky) return BrushMap::Finish::Unseen;
  if (texture.finish != formats::LitMap::Finish::Liquid) return BrushMap::Finish::Solid;
  const std::string name = to_lower(texture.name);
  const bool harms = name.find("lava") != std::string::npos || name.find("slime") != std::string::npos;
  return harms ? BrushMap::Finish::Harmful : BrushMap::Finish::Liquid;
}

BrushMap::Finish finish_of(const formats::quake3::MapShader& shader) {
  constexpr int sky_or_undrawn = 0x4 | 0x80;
  constexpr int lava_or_slime = 0x8 | 0x10;
  constexpr int water = 0x20;
  constexpr int fog = 0x40;
  if ((shader.contents & lava_or_slime) != 0) return BrushMap::Finish::Harmful;
  if ((shader.contents & water) != 0) return BrushMap::Finish::Liquid;
  const bool is_unseen = (shader.surface_flags & sky_or_undrawn) != 0 || (shader.contents & fog) != 0;
  return is_unseen ? BrushMap::Finish::Unseen : BrushMap::Finish::Solid;
}

BrushMap from_lit_map(formats::LitMap lit) {
  BrushMap map{.corners = std::move(lit.corners),
               .nodes = std::move(lit.nodes),
               .root = lit.parts.front().root,
               .leaves = lit.leaves.size(),
               .visibility = {lit.visibility.begin(), lit.visibility.end()}};
  const ByteSpan light = lit.light.empty() ? lit.colours.bytes : lit.light;
  map.light.assign(light.begin(), light.end());
  for (const auto& texture : lit.textures)
    map.textures.push_back({texture.name, finish_of(texture), checksum(texture.mips[0])});
  for (const auto& face : lit.faces) {
    const std::array axes{face.s.direction, face.t.direction, Vec3{face.s.offset, face.t.offset, 0}};
    map.faces.push_back({{face.first_corner, face.corner_count}, face.plane.normal, face.texture, checksum_of(axes)});
  }
  for (const auto& part : lit.parts) map.parts.push_back({part.bounds, part.faces});
  return map;
}

// Their fronts are the sides from which they go clockwise.
void add_triangles(BrushMap& map, const auto& vertices, std::span<const std::uint32_t> indices, std::uint32_t texture) {
  for (; indices.size() >= 3; indices = indices.subspan(3)) {
    const auto first = static_cast<std::uint32_t>(map.corners.size());
    std::uint32_t alignment = 0;
    for (const std::uint32_t index : indices.first(3)) {
      map.corners.push_back(vertices[index].position);
      alignment += checksum_of(vertices[index].texture);
    }
    const Vec3* corner = &map.corners[first];
    map.faces.push_back(
        {{first, 3}, normalised(cross(corner[2] - corner[0], corner[1] - corner[0])), texture, alignment});
  }
}

BrushMap from_shaded_map(const formats::quake3::Map& shaded) {
  constexpr float curve_error = 4;
  BrushMap map{.leaves = shaded.leaves.size(),
               .light = {shaded.lightmaps.begin(), shaded.lightmaps.end()},
               .visibility = {shaded.visibility.begin(), shaded.visibility.end()}};
  for (const auto& shader : shaded.shaders) map.textures.push_back({shader.name, finish_of(shader)});
  for (const auto& node : shaded.nodes) map.nodes.push_back({shaded.planes[node.plane], node.children, node.bounds});

  const scene::shaded::PatchCutter cutter(shaded, curve_error);
  std::vector<std::uint32_t> first_faces{0};
  for (std::size_t number = 0; number < shaded.surfaces.size(); ++number) {
    const formats::quake3::MapSurface& surface = shaded.surfaces[number];
    if (surface.kind == formats::quake3::MapSurface::Kind::Patch) {
      scene::shaded::Triangles cut;
      cutter.cut(number, cut);
      add_triangles(map, cut.vertices, cut.indices, surface.shader);
    } else if (surface.kind != formats::quake3::MapSurface::Kind::Flare) {
      add_triangles(map, surface.vertices.of(shaded.vertices), surface.indices.of(shaded.indices), surface.shader);
    }
    if (map.corners.size() > max_plan_corners) {
      throw DataError(shaded.file.name, fmt::format("its triangles have more than {} corners", max_plan_corners),
                      "Split it into smaller maps.");
    }
    first_faces.push_back(map.faces.size());
  }
  for (const auto& [bounds, surfaces, brushes] : shaded.models) {
    const std::uint32_t first = first_faces[surfaces.first];
    map.parts.push_back({bounds, {first, first_faces[surfaces.first + surfaces.count] - first}});
  }
  return map;
}

}  // namespace

std::string_view MapEntity::operator[](std::string_view key) const {
  const auto found = properties.find(key);
  return found == properties.end() ? std::string_view() : found->second;
}

Vec3 MapEntity::origin() const {
  Vec3 origin;
  std::string_view rest = (*this)["origin"];
  for (int axis = 0; axis < 3; ++axis) {
    rest = trim(rest);
    origin[axis] = static_cast<float>(std::clamp(leading_number(rest), -1e9, 1e9));
    rest.remove_prefix(std::min(rest.find(' '), rest.size()));
  }
  return origin;
}

std::uint32_t MapEntity::spawn_flags() const { return truncated(leading_number((*this)["spawnflags"])); }

std::optional<std::size_t> MapEntity::part() const {
  const std::string_view model = (*this)["model"];
  if (!model.starts_with('*')) return std::nullopt;
  return static_cast<std::uint32_t>(truncated(leading_number(model.substr(1))));
}

const BrushMap::Part* BrushMap::part_of(const MapEntity& entity) const {
  const std::optional<std::size_t> number = entity.part();
  return number && *number < parts.size() ? &parts[*number] : nullptr;
}

std::vector<MapEntity> read_map_entities(std::string_view text, std::string_view where, BrushFormat format) {
  std::vector<MapEntity> entities;
  for (const formats::quake::TextEntity& written : formats::quake::read_entities(text, where)) {
    MapEntity& entity = entities.emplace_back();
    for (const auto& [key, value] : written)
      entity.properties[format == BrushFormat::Quake ? std::string(trim(key)) : to_lower(key)] = value;
  }
  return entities;
}

BrushMap read_brush_map(const File& file, BrushFormat format, const Diagnostics& warn) {
  const auto completed = [&](BrushMap map, std::string_view entities, std::size_t solids) {
    map.solids = solids;
    map.format = format;
    map.entities = read_map_entities(entities, file.name, format);
    return map;
  };
  if (format == BrushFormat::Quake3) {
    const formats::quake3::Map shaded = formats::quake3::read_map(file);
    return completed(from_shaded_map(shaded), shaded.entities, shaded.brushes.size());
  }
  if (format == BrushFormat::Quake2) {
    formats::quake2::Bsp bsp = formats::quake2::read_bsp(file);
    return completed(from_lit_map(std::move(bsp.map)), bsp.entities, bsp.brushes.size());
  }
  formats::quake::Bsp bsp = formats::quake::read_bsp(file, std::nullopt, warn);
  return completed(from_lit_map(std::move(bsp.map)), bsp.entities, bsp.box_nodes.size());
}

}  // namespace mesquite::study
