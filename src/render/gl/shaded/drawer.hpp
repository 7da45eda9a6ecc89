// Draws a ShaderWorld. All that is to be decided about it has been, so this only sets states and sends numbers.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "render/gl/shaded/gamma_pass.hpp"
#include "render/gl/shaded/inputs.hpp"
#include "render/gl/shaded/program_cache.hpp"
#include "render/gl/shaded/texture_cache.hpp"
#include "scene/shaded/draw_list.hpp"
#include "scene/viewport.hpp"

namespace mesquite::render::gl::shaded {

class Drawer {
 public:
  Drawer();

  // `power` is a further one for every channel.
  void draw(const scene::shaded::DrawList& list, const scene::Viewport& viewport, float power);

 private:
  struct Vertices {
    Buffer buffer;
    VertexArray layout;
  };

  void send(const scene::shaded::DrawList& list);
  void draw_batch(const scene::shaded::DrawList& list, const Occasion& occasion);

  std::shared_ptr<const void> source_;
  const scene::shaded::Vertex* world_sent_ = nullptr;
  Vertices world_;
  Vertices frame_;
  Buffer indices_;
  ProgramCache programs_;
  TextureCache textures_{{}};
  std::optional<GammaPass> gamma_;
  std::vector<Row> rows_;
};

}  // namespace mesquite::render::gl::shaded
