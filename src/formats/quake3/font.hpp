// The fonts/fontImage_*.dat files of Team Arena's menus. Modules get them in this same layout, as fontInfo_t.
#pragma once

#include <array>
#include <cstdint>

#include "base/files.hpp"

namespace mesquite::formats::quake3 {

struct Glyph {
  std::int32_t height = 0;
  std::int32_t top = 0;
  std::int32_t bottom = 0;
  std::int32_t pitch = 0;
  std::int32_t advance = 0;
  std::int32_t image_width = 0;
  std::int32_t image_height = 0;
  std::array<float, 4> corners{};  // In its shader's picture.
  std::int32_t shader = 0;
  std::array<char, 32> shader_name{};  // It ends in a zero.
};

struct Font {
  std::array<Glyph, 256> glyphs{};
  float scale = 0;
  std::array<char, 64> name{};
};
static_assert(sizeof(Font) == 20548);

// Throws DataError.
Font read_font(const File& file);

}  // namespace mesquite::formats::quake3
