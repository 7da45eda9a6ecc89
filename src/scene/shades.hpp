// A texture's own colours under each light table. Few textures have more than 32 colours, and a table that short fits
// in vector registers, so its texels number its own colours rather than the palette's.
#pragma once

#include <cstdint>
#include <span>

#include "base/cache_aligned.hpp"
#include "formats/picture.hpp"

namespace mesquite::scene {

struct Shades {
  int colour_count = 0;
  formats::ColourMap colours{};          // From a texel to its palette index.
  CacheAligned<formats::ColourMap> lit;  // The same, through each light table.
};

// Replaces each palette index by its number among those used.
Shades renumber_colours(std::span<std::uint8_t> texels, std::span<const formats::ColourMap> light_tables);

}  // namespace mesquite::scene
