// The wall textures, flats, sprites and light tables of a sector game. Immutable and thread-safe: names are indexed
// at once, and pixels are decoded on first use.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "base/id.hpp"
#include "base/name8.hpp"
#include "formats/doom/textures.hpp"
#include "formats/picture.hpp"
#include "scene/blending.hpp"
#include "scene/flat_texture.hpp"
#include "scene/wall_texture.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::scene {

// Numbered as in the original, because animations run through consecutive numbers.
using TextureId = Id<struct TextureTag, std::uint16_t>;
using FlatId = Id<struct FlatTag, std::uint16_t>;
using SpriteId = Id<struct SpriteTag, std::uint16_t>;

// The first texture stands for none, and "-" names it.
inline constexpr TextureId no_texture{0};

// How one game's art differs from Doom's.
struct ArtDialect {
  // Lumps like COLORMAP, which a map may use in its place. Those that are absent are left out.
  std::vector<Name8> fade_tables;
  std::vector<formats::doom::TextureRecipe> (*read_recipes)(const vfs::Lump&) = formats::doom::read_texture_recipes;
};

class SectorArt {
 public:
  // `wads` must outlive it. `sprite_names` are the four-letter prefixes, in SpriteId order. Throws DataError.
  SectorArt(const vfs::WadStack& wads, std::span<const Name8> sprite_names, Diagnostics warn,
            const ArtDialect& dialect = {});
  ~SectorArt();

  std::size_t texture_count() const;
  std::size_t flat_count() const;
  // An id that names nothing if there is none.
  TextureId find_texture(Name8 name) const;
  FlatId find_flat(Name8 name) const;
  int texture_height(TextureId texture) const;

  // Damaged art, with a warning, and ids that name nothing give blanks.
  const WallTexture& solid_texture(TextureId texture) const;
  const formats::Picture& masked_texture(TextureId texture) const;
  const FlatTexture& flat_texture(FlatId flat) const;
  const SkyTexture& sky_texture(TextureId texture) const;

  // PLAYPAL's palettes and COLORMAP's tables. An index past the end gives the last.
  const formats::Palette& palette(int index) const;
  const formats::ColourMap& colour_map(int index) const;
  // At least 32, and then those of the dialect's fade tables.
  std::span<const formats::ColourMap> colour_maps() const;
  // Where a fade table starts among them. For any other name it is 0.
  int first_colour_map(Name8 fade_table) const;
  // From TINTTAB or XLATAB. Null for Blend::Opaque, and if there is neither.
  const BlendTable* blend_table(Blend blend) const;

  // For overlays. Null if it is absent, or damaged, which is a warning.
  const formats::Picture* find_picture(Name8 lump) const;
  const formats::Picture* flat_picture(FlatId flat) const;
  // Bare rows of 320 pixels, or else a picture like any other.
  const formats::Picture* find_page(Name8 lump) const;

  struct SpriteFace {
    const formats::Picture* picture = nullptr;
    bool mirrored = false;
  };
  // Rotation 0 faces the viewer, and 7 is the last. No picture if it is absent or damaged.
  SpriteFace sprite_face(SpriteId sprite, int frame, int rotation) const;

 private:
  struct Store;
  std::unique_ptr<const Store> store_;
};

}  // namespace mesquite::scene
