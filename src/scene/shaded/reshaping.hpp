// The deforms that need more than one vertex at a time, or the entity's place, and so are not left to the device.
#pragma once

#include <cstddef>

#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

struct Surroundings {
  const Camera& camera;
  const Lens& lens;
  const Instance& instance;
  float shadow_plane = 0;
};

bool needs_reshaping(const Shader& shader);

// The surface is what lies from those places to the end.
void reshape(const Shader& shader, const Surroundings& around, std::size_t first_vertex, std::size_t first_index,
             Triangles& triangles);

}  // namespace mesquite::scene::shaded
