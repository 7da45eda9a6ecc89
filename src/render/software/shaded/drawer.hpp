// Draws a ShaderWorld and the overlays after it onto a surface: first its triangles by parcels, and then its tiles.
#pragma once

#include <memory>

#include "base/worker_pool.hpp"
#include "render/software/kernels.hpp"
#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software::shaded {

class Drawer {
 public:
  explicit Drawer(const software::Kernels& kernels);
  ~Drawer();

  // The world is the first pass, and the surface is not indexed. `power` is a further one for every channel of the
  // world.
  void draw(const scene::Frame& frame, float power, const Surface& surface, WorkerPool& pool);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::render::software::shaded
