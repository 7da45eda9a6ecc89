#include "render/gl/map_art.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "render/gl/textures.hpp"

namespace mesquite::render::gl {
namespace {

using formats::LitMap;

struct Vertex {
  Vec3 position;
  std::array<float, 2> texel;
  std::array<float, 2> lightmap;
};

// A file's size sets no bound on its textures, since they may share their bytes.
int affordable_side(const LitMap& map) {
  constexpr std::int64_t max_texels = 64 << 20;
  int side = 4096;
  for (; side > 1; side /= 2) {
    std::int64_t texels = 0;
    for (const LitMap::Texture& each : map.textures) texels += std::min(each.width, side) * std::min(each.height, side);
    if (texels <= max_texels) break;
  }
  return side;
}

}  // namespace

MapArt::MapArt(const LitMap& map, const scene::Colouring& colouring)
    : map_(&map),
      colouring_(&colouring),
      lightmaps_(map),
      max_texture_side_(affordable_side(map)),
      textures_(map.textures.size()) {
  std::vector<Vertex> vertices;
  for (std::uint32_t number = 0; number < map.faces.size(); ++number) {
    const LitMap::Face& face = map.faces[number];
    first_vertices_.push_back(static_cast<std::uint32_t>(vertices.size()));
    for (const Vec3 corner : map.corners_of(face)) {
      vertices.push_back(
          {corner, {face.s.texel_at(corner), face.t.texel_at(corner)}, lightmaps_.place_of(number, corner)});
    }
  }
  glBindVertexArray(layout_.name());
  fill(GL_ARRAY_BUFFER, vertices_, vertices, GL_STATIC_DRAW);
  set_attribute(attribute::position, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
  set_attribute(attribute::texel, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, texel));
  set_attribute(attribute::lightmap, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, lightmap));
}

Material MapArt::material_of(std::uint32_t face) const {
  switch (map_->textures[map_->faces[face].texture].finish) {
    case LitMap::Finish::Liquid: return Material::Liquid;
    case LitMap::Finish::Sky: return colouring_->is_true_colour ? Material::SkyBox : Material::Sky;
    default: return lightmaps_.holds(face) ? Material::Wall : Material::UnlitWall;
  }
}

void MapArt::add_triangles(std::uint32_t face, std::vector<std::uint32_t>& indices) const {
  const std::uint32_t first = first_vertices_[face];
  for (std::uint32_t last = first + 2; last < first + map_->faces[face].corner_count; ++last)
    indices.insert(indices.end(), {first, last - 1, last});
}

void MapArt::bind_for(std::uint32_t texture) {
  std::optional<Layers>& layers = textures_[texture];
  if (!layers) layers = make_layers(map_->textures[texture]);
  glBindVertexArray(layout_.name());
  bind(Unit::Picture, layers->back);
  bind(Unit::Second, layers->front ? *layers->front : lightmaps_.texture());
}

MapArt::Layers MapArt::make_layers(const LitMap::Texture& texture) const {
  PalettedArt art{.indices = texture.mips[0], .width = texture.width, .height = texture.height, .repeats = true};
  if (texture.finish == LitMap::Finish::Fence) art.hole = LitMap::clear_texel;
  if (texture.finish != LitMap::Finish::Sky) return {make_texture(art, *colouring_, max_texture_side_)};

  art.width /= 2;
  art.has_mipmaps = false;
  PalettedArt left_half = art;
  left_half.hole = 0;
  art.indices = art.indices.subspan(art.width);
  return {make_texture(art, *colouring_, max_texture_side_), make_texture(left_half, *colouring_, max_texture_side_)};
}

}  // namespace mesquite::render::gl
