#include "formats/doom/textures.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::string_view texture_remedy = "Re-save the textures in a WAD editor, or get a fresh copy.";

// `unused` bytes follow the size, and each placement.
TextureRecipe read_recipe(ByteReader& in, std::size_t unused) {
  TextureRecipe recipe{.name = in.name8()};
  in.skip(4);
  recipe.width = in.i16();
  recipe.height = in.i16();
  in.skip(unused);
  const std::size_t count = std::max<int>(in.i16(), 0);
  in.expect_entries(count, 6 + unused);
  recipe.placements.resize(count);
  for (PatchPlacement& placement : recipe.placements) {
    placement = {.x = in.i16(), .y = in.i16(), .patch = in.u16()};
    in.skip(unused);
  }
  return recipe;
}

std::vector<TextureRecipe> read_recipes(const vfs::Lump& lump, std::size_t unused) {
  ByteReader in(lump.bytes, lump.where(), texture_remedy);
  const std::size_t count = in.u32();
  if (count > max_textures_per_lump)
    in.fail(fmt::format("it lists {} textures, and the limit is {}", count, max_textures_per_lump));
  in.expect_entries(count, sizeof(std::uint32_t));
  std::vector<std::uint32_t> offsets(count);
  for (std::uint32_t& offset : offsets) offset = in.u32();

  std::vector<TextureRecipe> recipes;
  recipes.reserve(count);
  std::size_t placements = 0;
  for (const std::uint32_t offset : offsets) {
    in.begin_entry(recipes.size());
    in.seek(offset);
    placements += recipes.emplace_back(read_recipe(in, unused)).placements.size();
    if (placements > max_placements_per_lump)
      in.fail(fmt::format("its textures place over {} patches", max_placements_per_lump));
  }
  return recipes;
}

}  // namespace

std::vector<Name8> read_patch_names(const vfs::Lump& lump) {
  ByteReader in(lump.bytes, lump.where(), texture_remedy);
  // Some editors write too high a count, which is harmless unless a texture uses the missing names.
  const std::size_t claimed = in.u32();
  std::vector<Name8> names(std::min({claimed, in.remaining() / 8, std::size_t{1} << 16}));
  for (Name8& name : names) name = in.name8();
  return names;
}

std::vector<TextureRecipe> read_texture_recipes(const vfs::Lump& lump) { return read_recipes(lump, 4); }

std::vector<TextureRecipe> read_short_texture_recipes(const vfs::Lump& lump) { return read_recipes(lump, 0); }

}  // namespace mesquite::formats::doom
