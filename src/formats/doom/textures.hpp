// The recipes for wall textures: PNAMES lists patches, and TEXTURE1 and TEXTURE2 arrange them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/name8.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

inline constexpr std::size_t max_textures_per_lump = 32767;
inline constexpr std::size_t max_placements_per_lump = std::size_t{1} << 20;

struct PatchPlacement {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::uint16_t patch = 0;  // Into PNAMES. Not checked here: a mod may replace one lump and not the other.
};

struct TextureRecipe {
  Name8 name;
  int width = 0;
  int height = 0;
  std::vector<PatchPlacement> placements;  // Back to front.
};

// All throw DataError.
std::vector<Name8> read_patch_names(const vfs::Lump& lump);
std::vector<TextureRecipe> read_texture_recipes(const vfs::Lump& lump);
// Strife's, which leave out the fields that Doom never read.
std::vector<TextureRecipe> read_short_texture_recipes(const vfs::Lump& lump);

}  // namespace mesquite::formats::doom
