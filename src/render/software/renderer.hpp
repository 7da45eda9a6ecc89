// Draws frames with the processor alone. The pixels do not depend on the thread count or the instruction set.
#pragma once

#include <cstddef>
#include <memory>

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software {

class Renderer {
 public:
  // Zero threads means as many as pay off at the size drawn.
  explicit Renderer(std::size_t threads = 0);
  ~Renderer();

  // The frame was described for the surface's viewport.
  void draw(const scene::Frame& frame, const Surface& surface);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::render::software
