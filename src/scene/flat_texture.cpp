#include "scene/flat_texture.hpp"

namespace mesquite::scene {

FlatTexture compose_flat(FlatPixels pixels, std::span<const formats::ColourMap> light_tables) {
  constexpr std::size_t stride = FlatTexture::stride;
  FlatTexture texture{.shades = renumber_colours(pixels, light_tables)};
  texture.packed = pixels;
  for (std::size_t y = 0; y < stride; ++y) {
    for (std::size_t x = 0; x < stride; ++x) {
      const std::uint8_t texel = pixels[y % flat_side * flat_side + x % flat_side];
      texture.by_rows[y * stride + x] = texture.by_columns[x * stride + y] = texel;
    }
  }
  return texture;
}

}  // namespace mesquite::scene
