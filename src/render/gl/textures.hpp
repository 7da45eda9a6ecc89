// Paletted art as filtered textures. For this folder alone.
//
// So that one fetch tells a shader all, alpha is 0 in a hole, 128 where light counts, and 255 where it is ignored.
#pragma once

#include <optional>

#include "render/gl/objects.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::render::gl {

struct PalettedArt {
  ByteSpan indices;  // Row by row.
  int width = 0;
  int height = 0;
  int pitch = width;
  std::optional<std::uint8_t> hole;
  const formats::ColourMap* recolour = nullptr;
  bool repeats = false;
  bool has_mipmaps = true;
};

// Art that is larger than `max_side`, or than the driver allows, is shrunk. It is left bound as the picture.
Texture make_texture(const PalettedArt& art, const scene::Colouring& colouring, int max_side = 4096);

// It is left bound as the picture's cube map, where x is to the right of the box's first side, y is up, and z is ahead.
Texture make_cube_map(const scene::SkyBox& box);

}  // namespace mesquite::render::gl
