// Draws meshes. The card holds every pose, and blends two of them. For this folder alone.
#pragma once

#include <cstdint>
#include <memory>
#include <tuple>

#include "render/gl/cache.hpp"
#include "render/gl/objects.hpp"
#include "render/gl/world_shaders.hpp"

namespace mesquite::render::gl {

class MeshDrawer {
 public:
  void draw(const scene::MeshInstance& instance, const scene::Colouring& colouring, WorldShaders& shaders);
  void end_frame();

 private:
  struct Shape {
    explicit Shape(const formats::Mesh& mesh);

    VertexArray layout;
    Buffer texels;
    Buffer triangles;
    Buffer poses;
  };

  using MeshPointer = std::shared_ptr<const formats::Mesh>;

  const Texture& skin_of(const scene::MeshInstance& instance, const scene::Colouring& colouring);

  Cache<MeshPointer, Shape> shapes_{frames_to_keep_art};
  Cache<std::tuple<MeshPointer, std::uint32_t>, Texture> skins_{frames_to_keep_art};
  Cache<std::shared_ptr<const formats::Skin>, Texture> separate_skins_{frames_to_keep_art};
  // Not for long, since a player may change colours in every frame.
  Cache<std::tuple<MeshPointer, std::uint32_t, formats::ColourMap>, Texture> recoloured_skins_{32};
};

}  // namespace mesquite::render::gl
