// How often a surface's pixels are visited, once lights and fog are counted, and what each visit does.
#pragma once

#include <cstddef>

#include "scene/shaded/material.hpp"

namespace mesquite::scene::shaded {

struct Visit {
  const Pass* pass = nullptr;  // Without one, it is for the lights alone or the fog alone.
  bool has_lights = false;
  bool has_fog = false;
  bool writes_depth = false;
  bool needs_equal_depth = false;
};

// In order.
void for_each_visit(const Material& material, bool is_lit, bool is_in_fog, const auto& use) {
  const bool is_whole = material.is_self_contained();
  const bool is_veiled = is_in_fog && material.is_veiled_by_fog();
  for (const Pass& pass : material.passes) {
    const Stage& head = material.shader.stages[pass.first];
    use(Visit{&pass, is_whole && is_lit, is_whole && is_veiled, head.writes_depth, head.needs_equal_depth});
  }
  if (is_whole) return;
  if (is_lit) use(Visit{.has_lights = true, .needs_equal_depth = true});
  if (is_veiled) use(Visit{.has_fog = true, .needs_equal_depth = material.shader.layer <= layers::opaque});
}

// In fog, a blended surface's stages fade in whichever way would leave the screen as it is.
struct Fading {
  bool of_colour = false;
  bool of_alpha = false;
};

inline Fading fading_of(const Shader& shader, std::size_t stage, bool is_in_fog) {
  using formats::quake3::Factor;
  if (!is_in_fog || shader.stages[0].blend == blends::replace) return {};
  const Blend blend = shader.stages[stage].blend;
  const bool darkens = blend == Blend{Factor::Zero, Factor::InverseSourceColour};
  return {.of_colour = blend == blends::add || darkens || blend == blends::premultiplied,
          .of_alpha = blend == blends::cover || blend == blends::premultiplied};
}

}  // namespace mesquite::scene::shaded
