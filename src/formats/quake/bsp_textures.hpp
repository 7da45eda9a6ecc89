// The textures inside a Quake map, and what their names mean.
#pragma once

#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "formats/lit_map.hpp"

namespace mesquite::formats::quake {

inline constexpr int max_texture_side = 4096;
inline constexpr std::size_t max_textures = 16384;

// One that is missing or damaged is a chequerboard, and so is an extra one at the end. Throws DataError.
std::vector<LitMap::Texture> read_bsp_textures(ByteSpan lump, std::string_view where, const Diagnostics& warn);

}  // namespace mesquite::formats::quake
