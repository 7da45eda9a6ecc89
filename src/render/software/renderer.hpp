// Draws frames with the processor alone. The pixels do not depend on the thread count or the instruction set.
#pragma once

#include <cstddef>
#include <memory>

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software {

struct Kernels;

// Choices that change only the speed.
struct Tuning {
  std::size_t threads = 0;           // Zero means as many as pay off at the size drawn.
  const Kernels* kernels = nullptr;  // Null means the fastest that this processor can run.
  int strip_width = 0;               // Zero means what fits the cache.
};

class Renderer {
 public:
  explicit Renderer(std::size_t threads = 0) : Renderer(Tuning{.threads = threads}) {}
  explicit Renderer(Tuning tuning);
  ~Renderer();

  // The frame was described for the surface's viewport. What no pass covers gets palette index 0.
  // Only overlays may follow a LightmapWorld or a ShaderWorld, and only those of fills a TerrainWorld.
  void draw(const scene::Frame& frame, const Surface& surface) { draw(frame, surface, {}); }
  // A surface without pixels gets only the layers. A TerrainWorld has none, and nor has a ShaderWorld.
  // Colours that are not the palette's are raised to the power of `gamma`.
  void draw(const scene::Frame& frame, const Surface& surface, const Layers& layers, float gamma = 1);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mesquite::render::software
