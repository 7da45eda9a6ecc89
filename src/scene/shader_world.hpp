// The pass that draws Quake III's generation: views and flat pictures, all through shader scripts.
#pragma once

namespace mesquite::scene {

namespace shaded {
struct DrawList;
}

// A shaded::Composer makes it. It covers the target, with black where nothing is drawn.
struct ShaderWorld {
  const shaded::DrawList* list = nullptr;
};

}  // namespace mesquite::scene
