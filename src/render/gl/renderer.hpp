// Draws terrain, and frames of the Quakes' generations, with OpenGL 3.3, in true colour and with coloured light.
#pragma once

#include <memory>

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::gl {

// Whether Renderer can draw it: its first pass is a LightmapWorld, a ShaderWorld or a TerrainWorld, and the rest are
// overlays.
bool can_draw(const scene::Frame& frame);
// Whether it is Quake III's, which a graphics card draws unless the user says otherwise.
bool prefers_a_card(const scene::Frame& frame);
// Whether the current context has only the processor behind it, which the software renderer uses better.
bool is_emulated();

// An OpenGL 3.3 core context is current for its whole life. Throws DataError.
class Renderer {
 public:
  Renderer();
  ~Renderer();

  // Into the framebuffer that is bound. `gamma` is a further power for every channel of the world, as
  // LightmapWorld::gamma is. Overlays take their colours from the frame's palette, which has both in it already.
  // An overlay's pictures are known by their addresses for as long as the world's map and colouring stay the same.
  void draw(const scene::Frame& frame, const scene::Viewport& viewport, float gamma = 1);
  // Waits until it is drawn.
  void finish();
  // What was just drawn, as Xrgb32, top row first.
  void read(const Surface& surface);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::render::gl
