// Draws what is flat and unlit: sprites, beams and particles. For this folder alone.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "render/gl/cache.hpp"
#include "render/gl/objects.hpp"
#include "render/gl/world_shaders.hpp"

namespace mesquite::render::gl {

class SpriteDrawer {
 public:
  SpriteDrawer();

  void draw(const scene::SpriteInstance& instance, const scene::Colouring& colouring, WorldShaders& shaders);
  void draw(std::span<const scene::Particle> particles, const scene::Colouring& colouring, WorldShaders& shaders);
  void draw(const scene::Beam& beam, Vec3 eye, const scene::Colouring& colouring, WorldShaders& shaders);
  void end_frame() { pictures_.end_frame(); }

 private:
  struct Dot {
    Vec3 position;
    Rgba colour;
  };

  Cache<std::tuple<std::shared_ptr<const formats::Sprite>, std::uint32_t>, Texture> pictures_{frames_to_keep_art};
  Buffer square_;
  VertexArray square_layout_;
  std::vector<Dot> dots_;
  Buffer dot_buffer_;
  VertexArray dot_layout_;
};

}  // namespace mesquite::render::gl
