// Doom's picture format, used for sprites, menus and the pieces of wall textures.
#pragma once

#include <cstddef>

#include "formats/picture.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

inline constexpr int max_picture_side = 4096;
// Columns may share their bytes, so a small lump could otherwise decode to a huge picture.
inline constexpr std::size_t max_picture_pixels = std::size_t{1} << 22;

// Each post becomes one run. Reads DeePsea's tall patches too. Throws DataError.
Picture read_patch(const vfs::Lump& lump);

}  // namespace mesquite::formats::doom
