// Quake's flat art and sounds: the palette, the light tables, pictures, the WAD2 that holds some, and looping WAVs.
#pragma once

#include <array>
#include <map>
#include <string>

#include "base/files.hpp"
#include "formats/picture.hpp"
#include "formats/sound.hpp"

namespace mesquite::formats::quake {

// From twice as bright, through unchanged in the middle, to black.
using LightTables = std::array<ColourMap, 64>;

inline constexpr int max_picture_side = 4096;

bool has_wad2_signature(ByteSpan bytes);

// All throw DataError.
Palette read_palette(const File& file);
LightTables read_light_tables(const File& file);
// Palette index 255 is clear.
Picture read_picture(const File& file);
// By name, in lower case.
std::map<std::string, File, std::less<>> read_wad2(const File& file);
// The 256 characters of 8 by 8 pixels. Palette index 0 is clear.
std::array<Picture, 256> read_font(const File& file);
Sound read_sound(const File& file);

}  // namespace mesquite::formats::quake
