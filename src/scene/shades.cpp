#include "scene/shades.hpp"

#include <array>

namespace mesquite::scene {

Shades renumber_colours(std::span<std::uint8_t> texels, std::span<const formats::ColourMap> light_tables) {
  std::array<bool, 256> used{};
  for (const std::uint8_t texel : texels) used[texel] = true;

  Shades shades{.lit = CacheAligned<formats::ColourMap>(light_tables.size())};
  formats::ColourMap numbers{};
  for (std::size_t colour = 0; colour < used.size(); ++colour) {
    if (!used[colour]) continue;
    const int number = shades.colour_count++;
    numbers[colour] = static_cast<std::uint8_t>(number);
    shades.colours[number] = static_cast<std::uint8_t>(colour);
    for (std::size_t table = 0; table < light_tables.size(); ++table)
      shades.lit[table][number] = light_tables[table][colour];
  }
  for (std::uint8_t& texel : texels) texel = numbers[texel];
  return shades;
}

}  // namespace mesquite::scene
