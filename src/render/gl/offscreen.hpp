// OpenGL without a window, for pictures, videos, benchmarks and tests.
#pragma once

#include <memory>

#include "scene/viewport.hpp"

namespace mesquite::render::gl {

// A context with no window or display, through EGL, current on this thread, with a framebuffer of that size bound.
// It is a graphics card's if there is one. A thread has one at a time.
class Offscreen {
 public:
  // Throws DataError.
  explicit Offscreen(const scene::Viewport& viewport);
  ~Offscreen();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::render::gl
