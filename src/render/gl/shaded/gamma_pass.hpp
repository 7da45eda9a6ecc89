// Raises the finished picture to a power, as the game has the monitor do.
#pragma once

#include "render/gl/program.hpp"
#include "scene/viewport.hpp"

namespace mesquite::render::gl::shaded {

class GammaPass {
 public:
  GammaPass();

  // Blending and tests are off.
  void draw(const scene::Viewport& viewport, float power);

 private:
  Program program_;
  VertexArray no_vertices_;
  Texture copy_;
};

}  // namespace mesquite::render::gl::shaded
