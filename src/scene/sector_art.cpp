#include "scene/sector_art.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "base/lazy.hpp"
#include "formats/doom/patch.hpp"
#include "scene/colour_tables.hpp"
#include "scene/sprite_lumps.hpp"
#include "scene/viewport.hpp"

namespace mesquite::scene {
namespace {

using formats::Picture;
using formats::doom::TextureRecipe;
using vfs::Lump;

// Bounds the time that composing one texture takes.
constexpr std::size_t max_patch_pixels_per_texture = 4 * formats::doom::max_picture_pixels;

struct Texture {
  TextureRecipe recipe;
  const Lump* source = nullptr;
};

struct ComposedTexture {
  Lazy<WallTexture> solid;
  Lazy<Picture> masked;
  Lazy<SkyTexture> sky;
};

struct DecodedFlat {
  Lazy<std::unique_ptr<FlatTexture>> texture;
  Lazy<Picture> picture;
};

// A patch opens with its size and origin, and then its first column's place, which is just after that list.
bool is_bare_page(const Lump& lump) {
  const ByteSpan bytes = lump.bytes;
  if (bytes.empty() || bytes.size() % canvas_width != 0 || bytes.size() > std::size_t{canvas_width} * canvas_height)
    return false;
  const int width = bytes[0] | bytes[1] << 8;
  return (bytes[8] | bytes[9] << 8 | bytes[10] << 16) != 8 + 4 * width;
}

}  // namespace

struct SectorArt::Store {
  const vfs::WadStack& wads;
  Diagnostics warn;
  ColourTables colours;
  Lazy<std::vector<BlendTable>> blend_tables;

  std::vector<Lazy<std::unique_ptr<Picture>>> pictures;  // Indexed as the lumps are.

  std::vector<Name8> patch_names;
  Lazy<std::unordered_map<Name8, const Lump*>> unshadowed_lumps;
  std::vector<Texture> textures;
  std::vector<ComposedTexture> composed;
  std::unordered_map<Name8, TextureId> texture_ids;

  std::vector<const Lump*> flats;
  std::vector<DecodedFlat> decoded_flats;
  std::unordered_map<Name8, FlatId> flat_ids;

  SpriteLumps sprites;

  WallTexture blank_texture = compose_solid(1, 1, {}, colours.colour_maps());
  FlatTexture blank_flat = compose_flat({}, colours.colour_maps());
  SkyTexture blank_sky = compose_sky(1, 1, {});

  Store(const vfs::WadStack& stack, std::span<const Name8> sprite_names, Diagnostics diagnostics,
        const ArtDialect& dialect)
      : wads(stack),
        warn(std::move(diagnostics)),
        colours(wads, dialect.fade_tables),
        pictures(wads.lumps().size()),
        patch_names(formats::doom::read_patch_names(wads.require("PNAMES"))),
        sprites(wads, sprite_names) {
    index_textures(dialect);
    index_flats();
  }

  void index_textures(const ArtDialect& dialect) {
    for (const Lump* lump : {&wads.require("TEXTURE1"), wads.find("TEXTURE2")}) {
      if (lump == nullptr) continue;
      for (TextureRecipe& recipe : dialect.read_recipes(*lump)) {
        texture_ids.try_emplace(recipe.name, textures.size());
        textures.push_back({std::move(recipe), lump});
      }
    }
    if (textures.empty())
      throw DataError(wads.require("TEXTURE1").where(), "it lists no textures",
                      "The file is damaged: get a fresh copy.");
    composed = std::vector<ComposedTexture>(textures.size());
  }

  void index_flats() {
    for (const Lump* lump : wads.section('F')) {
      const auto [entry, is_new] = flat_ids.try_emplace(lump->name, flats.size());
      if (is_new) flats.emplace_back();
      if (flats.size() >= FlatId::no_index) {
        throw DataError(lump->file_name, fmt::format("there are over {} flats", FlatId::no_index - 1),
                        "Load fewer mods at once.");
      }
      flats[entry->second.index] = lump;
    }
    decoded_flats = std::vector<DecodedFlat>(flats.size());
  }

  const Picture* picture(const Lump& lump, bool may_be_bare = false) const {
    const auto decode = [&]() -> std::unique_ptr<Picture> {
      try {
        auto decoded = std::make_unique<Picture>(
            may_be_bare && is_bare_page(lump)
                ? formats::picture_from_rows(lump.bytes, canvas_width,
                                             static_cast<int>(lump.bytes.size() / canvas_width))
                : formats::doom::read_patch(lump));
        decoded->pixels.resize(decoded->pixels.size() + texel_padding);
        return decoded;
      } catch (const DataError& error) {
        warn(error.what());
        return nullptr;
      }
    };
    return pictures[&lump - wads.lumps().data()].get(decode).get();
  }

  // For each name that a flat or sprite has too, the last lump that is neither. A sprite may serve as a patch.
  std::unordered_map<Name8, const Lump*> find_unshadowed_lumps() const {
    std::vector<bool> in_section(wads.lumps().size());
    std::unordered_map<Name8, const Lump*> found;
    for (const char letter : {'F', 'S'}) {
      for (const Lump* lump : wads.section(letter)) {
        in_section[lump - wads.lumps().data()] = true;
        found[lump->name] = lump;
      }
    }
    for (std::size_t i = 0; i < in_section.size(); ++i) {
      const auto shadowed = in_section[i] ? found.end() : found.find(wads.lumps()[i].name);
      if (shadowed != found.end()) shadowed->second = &wads.lumps()[i];
    }
    return found;
  }

  const Lump* find_patch(Name8 name) const {
    const auto& unshadowed = unshadowed_lumps.get([this] { return find_unshadowed_lumps(); });
    const auto found = unshadowed.find(name);
    return found == unshadowed.end() ? wads.find(name) : found->second;
  }

  void warn_about(const Texture& texture, std::string_view cause) const {
    warn(fmt::format("{}: texture {} {}. Check that the mod is for this game, and that all its files are loaded.",
                     texture.source->where(), printable(texture.recipe.name.text()), cause));
  }

  std::vector<PlacedPatch> patches_of(const Texture& texture) const {
    std::vector<PlacedPatch> patches;
    std::size_t pixels = 0;
    std::string missing;
    for (const auto& [x, y, number] : texture.recipe.placements) {
      const bool listed = number < patch_names.size();
      const Lump* lump = listed ? find_patch(patch_names[number]) : nullptr;
      if (lump == nullptr) {
        missing = listed ? printable(patch_names[number].text()) : fmt::format("number {}", number);
      } else if (const Picture* patch = picture(*lump)) {
        patches.push_back({patch, x, y});
        pixels += patch->pixels.size() + texture.recipe.width;
      }
      if (pixels > max_patch_pixels_per_texture) {
        warn_about(texture, fmt::format("has over {} pixels of patches", max_patch_pixels_per_texture));
        return {};
      }
    }
    if (!missing.empty()) warn_about(texture, fmt::format("needs patch {}, which is missing", missing));
    return patches;
  }

  auto compose(const Texture& texture, auto composer) const {
    const auto& [name, width, height, placements] = texture.recipe;
    using formats::doom::max_picture_side;
    if (std::min(width, height) < 1 || std::max(width, height) > max_picture_side ||
        static_cast<std::size_t>(width) * height > formats::doom::max_picture_pixels) {
      warn_about(texture, fmt::format("is {}x{}, and the limits are {} a side and {} pixels", width, height,
                                      max_picture_side, formats::doom::max_picture_pixels));
      return composer(1, 1, {});
    }
    return composer(width, height, patches_of(texture));
  }

  FlatPixels decode_flat(FlatId flat) const {
    const Lump& lump = *flats[flat.index];
    FlatPixels texels{};
    if (lump.bytes.size() < texels.size()) {
      warn(fmt::format("{}: the flat has {} bytes, and needs {}. Convert it to a flat in a WAD editor.", lump.where(),
                       lump.bytes.size(), texels.size()));
    }
    std::copy_n(lump.bytes.begin(), std::min(lump.bytes.size(), texels.size()), texels.begin());
    return texels;
  }
};

SectorArt::SectorArt(const vfs::WadStack& wads, std::span<const Name8> sprite_names, Diagnostics warn,
                     const ArtDialect& dialect)
    : store_(std::make_unique<const Store>(wads, sprite_names, std::move(warn), dialect)) {}

SectorArt::~SectorArt() = default;

std::size_t SectorArt::texture_count() const { return store_->textures.size(); }
std::size_t SectorArt::flat_count() const { return store_->flats.size(); }

TextureId SectorArt::find_texture(Name8 name) const {
  if (name.text().starts_with('-')) return no_texture;
  const auto found = store_->texture_ids.find(name);
  return found == store_->texture_ids.end() ? TextureId{} : found->second;
}

FlatId SectorArt::find_flat(Name8 name) const {
  const auto found = store_->flat_ids.find(name);
  return found == store_->flat_ids.end() ? FlatId{} : found->second;
}

int SectorArt::texture_height(TextureId texture) const {
  return texture.index < texture_count() ? store_->textures[texture.index].recipe.height : 0;
}

const WallTexture& SectorArt::solid_texture(TextureId texture) const {
  if (texture.index >= texture_count()) return store_->blank_texture;
  const auto composer = [this](int width, int height, std::span<const PlacedPatch> patches) {
    return compose_solid(width, height, patches, colour_maps());
  };
  return store_->composed[texture.index].solid.get(
      [&] { return store_->compose(store_->textures[texture.index], composer); });
}

const Picture& SectorArt::masked_texture(TextureId texture) const {
  if (texture.index >= texture_count()) {
    static const Picture blank = compose_masked(1, 1, {});
    return blank;
  }
  return store_->composed[texture.index].masked.get(
      [&] { return store_->compose(store_->textures[texture.index], compose_masked); });
}

const FlatTexture& SectorArt::flat_texture(FlatId flat) const {
  if (flat.index >= flat_count()) return store_->blank_flat;
  return *store_->decoded_flats[flat.index].texture.get(
      [&] { return std::make_unique<FlatTexture>(compose_flat(store_->decode_flat(flat), colour_maps())); });
}

const SkyTexture& SectorArt::sky_texture(TextureId texture) const {
  if (texture.index >= texture_count()) return store_->blank_sky;
  return store_->composed[texture.index].sky.get(
      [&] { return store_->compose(store_->textures[texture.index], compose_sky); });
}

const formats::Palette& SectorArt::palette(int index) const { return store_->colours.palette(index); }

const formats::ColourMap& SectorArt::colour_map(int index) const { return store_->colours.colour_map(index); }

std::span<const formats::ColourMap> SectorArt::colour_maps() const { return store_->colours.colour_maps(); }

int SectorArt::first_colour_map(Name8 fade_table) const { return store_->colours.first_colour_map(fade_table); }

const BlendTable* SectorArt::blend_table(Blend blend) const {
  if (blend == Blend::Opaque) return nullptr;
  const auto& tables = store_->blend_tables.get([this] { return read_blend_tables(store_->wads, store_->warn); });
  return tables.empty() ? nullptr : &tables[static_cast<std::size_t>(blend) - 1];
}

const Picture* SectorArt::find_page(Name8 lump) const {
  const Lump* found = store_->wads.find(lump);
  return found == nullptr ? nullptr : store_->picture(*found, true);
}

const Picture* SectorArt::find_picture(Name8 lump) const {
  const Lump* found = store_->wads.find(lump);
  return found == nullptr ? nullptr : store_->picture(*found);
}

const Picture* SectorArt::flat_picture(FlatId flat) const {
  if (flat.index >= flat_count()) return nullptr;
  return &store_->decoded_flats[flat.index].picture.get(
      [&] { return formats::picture_from_rows(store_->decode_flat(flat), flat_side, flat_side); });
}

SectorArt::SpriteFace SectorArt::sprite_face(SpriteId sprite, int frame, int rotation) const {
  const auto [lump, mirrored] = store_->sprites.find(sprite.index, frame, rotation);
  return {lump == nullptr ? nullptr : store_->picture(*lump), mirrored};
}

}  // namespace mesquite::scene
