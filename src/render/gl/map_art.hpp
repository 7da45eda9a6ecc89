// A LitMap as the card holds it: its corners, its lightmaps, and those textures that have been seen.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "render/gl/lightmap_atlas.hpp"
#include "render/gl/objects.hpp"
#include "render/gl/world_shaders.hpp"

namespace mesquite::render::gl {

class MapArt {
 public:
  // Both must outlive it.
  MapArt(const formats::LitMap& map, const scene::Colouring& colouring);

  const formats::LitMap& map() const { return *map_; }
  LightmapAtlas& lightmaps() { return lightmaps_; }
  Material material_of(std::uint32_t face) const;
  void add_triangles(std::uint32_t face, std::vector<std::uint32_t>& indices) const;

  // Binds all that is needed to draw faces with that texture, but for their indices.
  void bind_for(std::uint32_t texture);

 private:
  struct Layers {
    Texture back;
    std::optional<Texture> front;  // Of a sky.
  };

  Layers make_layers(const formats::LitMap::Texture& texture) const;

  const formats::LitMap* map_;
  const scene::Colouring* colouring_;
  LightmapAtlas lightmaps_;
  int max_texture_side_;
  std::vector<std::optional<Layers>> textures_;
  std::vector<std::uint32_t> first_vertices_;  // For each face.
  Buffer vertices_;
  VertexArray layout_;
};

}  // namespace mesquite::render::gl
