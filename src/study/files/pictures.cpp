#include "study/files/pictures.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "formats/doom/patch.hpp"
#include "formats/png.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp_textures.hpp"
#include "formats/quake2/pictures.hpp"
#include "formats/quake3/bsp.hpp"
#include "formats/quake3/image.hpp"
#include "formats/wolf/page_file.hpp"
#include "games/wolf/data/palettes.hpp"
#include "study/files/doom_lumps.hpp"
#include "study/files/recognise.hpp"
#include "study/files/wolf_chunks.hpp"

namespace mesquite::study {
namespace {

using formats::Picture;

constexpr int colours_in_palette = 256;
constexpr int tallest_table = 4096;

Bitmap clear_bitmap(int width, int height, Family family = Family::Doom) {
  const std::size_t area = static_cast<std::size_t>(width) * height;
  return {.width = width, .height = height, .pixels = Bytes(area), .mask = Bytes(area), .family = family};
}

void paint(Bitmap& bitmap, const Picture& picture, int left, int top) {
  for (int x = std::max(0, -left); x < std::min(picture.width, bitmap.width - left); ++x) {
    for (const Picture::Run& run : picture.column(x)) {
      const int run_top = top + run.top;
      for (int y = std::max(run_top, 0); y < std::min(run_top + run.length, bitmap.height); ++y) {
        const std::size_t place = static_cast<std::size_t>(y) * bitmap.width + left + x;
        bitmap.pixels[place] = picture.pixels[run.first_pixel + y - run_top];
        bitmap.mask[place] = 1;
      }
    }
  }
}

Bitmap painted(const Picture& picture, Family family = Family::Doom) {
  Bitmap bitmap = clear_bitmap(picture.width, std::max(picture.height, 1), family);
  paint(bitmap, picture, 0, 0);
  return bitmap;
}

Bitmap in_palette(Bitmap bitmap, const formats::Palette& palette) {
  bitmap.palette = palette;
  return bitmap;
}

Bitmap true_colour(formats::quake3::Image image) {
  return {.width = image.width, .height = image.height, .pixels = std::move(image.pixels), .is_indexed = false};
}

// A part of a row at the end is left out.
std::pair<int, int> size_in_rows(const File& file, std::size_t width, std::size_t pixel_size) {
  const std::size_t height = file.bytes.size() / pixel_size / width;
  if (height == 0 || height > tallest_table) {
    throw DataError(file.name, fmt::format("it has {} rows of {}, outside 1 to {}", height, width, tallest_table),
                    "Check that it is what its name or place says.");
  }
  return {width, height};
}

Bitmap bare_indices(const File& file, std::size_t row, Family family, std::optional<std::uint8_t> clear = {}) {
  const auto [width, height] = size_in_rows(file, row, 1);
  return indexed_bitmap(file.bytes, width, height, family, clear);
}

Bitmap bare_colours(const File& file, std::size_t row) {
  const auto [width, height] = size_in_rows(file, row, 3);
  Bitmap bitmap{.width = width, .height = height, .is_indexed = false};
  for (std::size_t i = 0; i < row * height; ++i)
    bitmap.pixels.insert(bitmap.pixels.end(), {file.bytes[3 * i], file.bytes[3 * i + 1], file.bytes[3 * i + 2], 255});
  return bitmap;
}

// Heretic's and Hexen's have rows to spare for scrolling. Later ports' are large squares.
Bitmap read_flat(const File& file) {
  const auto side = static_cast<std::size_t>(std::sqrt(file.bytes.size()));
  return bare_indices(file, side * side == file.bytes.size() ? side : 64, Family::Doom);
}

// A row for each.
Bitmap read_palettes(const Entry& entry) {
  File file = entry.read();
  if (entry.holder() != nullptr && entry.holder()->format() == Format::WolfGraphics) {
    ByteWriter colours;
    for (const auto [red, green, blue] : games::wolf::vga_palette(file.bytes)) colours.u8(red).u8(green).u8(blue);
    file = File::holding(file.name, colours.release());
  }
  return bare_colours(file, colours_in_palette);
}

Bitmap read_doom_patch(const Entry& entry) {
  const Picture picture = formats::doom::read_patch(*HeldLump(entry));
  Bitmap bitmap = painted(picture);
  bitmap.origin = {picture.origin_x, picture.origin_y};
  return bitmap;
}

Bitmap read_wolf_wall(const Entry& entry) {
  constexpr int side = formats::wolf::texture_side;
  const File columns = entry.read();
  Bytes rows(columns.bytes.size());
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = columns.bytes[i % side * side + i / side];
  return in_palette(indexed_bitmap(rows, side, side, {}), wolf_palette(entry));
}

// White letters, in a grid of 16 by 16.
Bitmap read_font_sheet(const Entry& entry) {
  const formats::wolf::Font font = read_wolf_font(entry);
  const int width = std::ranges::max(font, {}, &Picture::width).width + 1;
  const int height = std::ranges::max(font, {}, &Picture::height).height + 1;
  Bitmap sheet = clear_bitmap(16 * width, 16 * height);
  for (int code = 0; code < std::ssize(font); ++code) paint(sheet, font[code], code % 16 * width, code / 16 * height);
  return in_palette(std::move(sheet), {formats::Colour{255, 255, 255}});
}

// The engine's reader takes a map's list of textures, so this is made a list of one.
Bitmap read_mip_texture(const File& file) {
  const Bytes list = ByteWriter().u32(1).u32(8).append(file.bytes).release();
  const Diagnostics refuse = [&](const std::string&) {
    throw DataError(file.name, "its size or the places of its pixels are wrong", "Export the texture again.");
  };
  return bitmap_of(formats::quake::read_bsp_textures(list, file.name, refuse).front(), Family::Quake);
}

Bitmap read_quake2_picture(const Entry& entry) {
  if (entry.format() == Format::Wal) {
    const formats::quake2::Wal wal = formats::quake2::read_wal(entry.read());
    return indexed_bitmap(wal.mips[0], wal.width, wal.height, Family::Quake2);
  }
  const formats::quake2::Pcx pcx = formats::quake2::read_pcx(entry.read());
  // The game's palette marks its clear index with this colour. In any other, that index is a colour like the rest.
  const bool has_holes = pcx.palette.back() == formats::Colour{159, 91, 83};
  Bitmap bitmap = indexed_bitmap(pcx.texels, pcx.width, pcx.height, Family::Quake2,
                                 has_holes ? std::optional(formats::quake2::clear_texel) : std::nullopt);
  if (pcx.palette != formats::Palette{}) bitmap.palette = pcx.palette;
  return bitmap;
}

// An index that nothing drawn has. Quake's own choice is preferred.
std::optional<std::uint8_t> spare_index(const Bitmap& bitmap) {
  std::array<bool, colours_in_palette> is_used{};
  for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) is_used[bitmap.pixels[i]] |= bitmap.mask[i] != 0;
  for (int index = colours_in_palette - 1; index >= 0; --index) {
    if (!is_used[index]) return index;
  }
  return std::nullopt;
}

Bytes encode_with_holes(Bitmap& bitmap, const formats::Palette& palette) {
  const std::size_t width = bitmap.width;
  if (const std::optional<std::uint8_t> clear = spare_index(bitmap)) {
    for (std::size_t i = 0; i < bitmap.pixels.size(); ++i)
      bitmap.pixels[i] = bitmap.mask[i] ? bitmap.pixels[i] : *clear;
    return formats::encode_indexed_png({bitmap.pixels.data(), bitmap.width, bitmap.height, width}, palette, clear);
  }
  ByteWriter colours;
  for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) {
    const auto [red, green, blue] = palette[bitmap.pixels[i]];
    colours.u8(red).u8(green).u8(blue).u8(bitmap.mask[i] ? 255 : 0);
  }
  return formats::encode_rgba_png({colours.bytes().data(), bitmap.width, bitmap.height, 4 * width});
}

}  // namespace

Bitmap indexed_bitmap(ByteSpan rows, int width, int height, Family family, std::optional<std::uint8_t> clear) {
  rows = rows.first(static_cast<std::size_t>(width) * height);
  Bitmap bitmap{.width = width, .height = height, .pixels = {rows.begin(), rows.end()}, .family = family};
  if (!clear) return bitmap;
  bitmap.mask.resize(rows.size());
  std::ranges::transform(rows, bitmap.mask.begin(), [&](std::uint8_t index) { return index != *clear; });
  return bitmap;
}

Bitmap bitmap_of(const formats::LitMap::Texture& texture, Family family) {
  const bool is_fence = texture.finish == formats::LitMap::Finish::Fence;
  return indexed_bitmap(texture.mips[0], texture.width, texture.height, family,
                        is_fence ? std::optional(formats::LitMap::clear_texel) : std::nullopt);
}

bool is_picture(Format format) {
  using enum Format;
  constexpr std::array pictures{Png,      Jpeg,       Tga,    Pcx,      Palettes,   ColourMaps,
                                Patch,    Flat,       Screen, WolfWall, WolfSprite, WolfPicture,
                                WolfFont, MipTexture, Lmp,    Charset,  Wal,        Lightmap};
  return std::ranges::find(pictures, format) != pictures.end();
}

Bitmap read_bitmap(const Entry& picture) {
  constexpr std::size_t quake_light_tables_size = sizeof(formats::quake::LightTables) + 1;
  switch (picture.format()) {
    case Format::Png: return true_colour(formats::quake3::read_png(picture.read()));
    case Format::Jpeg: return true_colour(formats::quake3::read_jpeg(picture.read()));
    case Format::Tga: return true_colour(formats::quake3::read_tga(picture.read()));
    case Format::Pcx:
    case Format::Wal: return read_quake2_picture(picture);
    case Format::Palettes: return read_palettes(picture);
    case Format::ColourMaps:
      return bare_indices(picture.read(), colours_in_palette,
                          picture.size() / 2 == quake_light_tables_size / 2 ? Family::Quake : Family::Doom);
    case Format::Patch: return read_doom_patch(picture);
    case Format::Flat: return read_flat(picture.read());
    case Format::Screen: return bare_indices(picture.read(), screen_width, Family::Doom);
    case Format::WolfWall: return read_wolf_wall(picture);
    case Format::WolfSprite: return in_palette(painted(read_wolf_sprite(picture)), wolf_palette(picture));
    case Format::WolfPicture: return in_palette(painted(read_wolf_picture(picture)), wolf_palette(picture));
    case Format::WolfFont: return read_font_sheet(picture);
    case Format::MipTexture: return read_mip_texture(picture.read());
    case Format::Lmp: return painted(formats::quake::read_picture(picture.read()), Family::Quake);
    case Format::Charset: return bare_indices(picture.read(), 128, Family::Quake, 0);
    case Format::Lightmap: return bare_colours(picture.read(), formats::quake3::lightmap_side);
    default: throw DataError(picture.where(), "it is not a picture", "`mesquite inspect` says what it is.");
  }
}

Bitmap compose_texture(const Entry& texture, Surroundings& surroundings) {
  const formats::doom::TextureRecipe& recipe = recipe_of(texture);
  if (std::min(recipe.width, recipe.height) < 1 || std::max(recipe.width, recipe.height) > max_texture_side) {
    throw DataError(
        texture.where(),
        fmt::format("it is {}x{}, and a side must be from 1 to {}", recipe.width, recipe.height, max_texture_side),
        "Mend it in a WAD editor.");
  }
  const auto require = [&](std::string_view name) {
    if (std::optional<Entry> found = surroundings.find(texture, Family::Doom, name)) return *std::move(found);
    throw DataError(texture.where(), fmt::format("it needs {}, which was not found", name),
                    "Name the game that it is for with --game.");
  };
  const std::vector<Name8> names = formats::doom::read_patch_names(*HeldLump(require("PNAMES")));
  Bitmap bitmap = clear_bitmap(recipe.width, recipe.height);
  const std::size_t most_work = formats::doom::max_picture_pixels + 16 * bitmap.pixels.size();
  for (std::size_t work = 0; const auto& [x, y, patch] : recipe.placements) {
    const Entry lump =
        require(patch < names.size() ? std::string(names[patch].text()) : fmt::format("patch {}", patch));
    const Picture picture = formats::doom::read_patch(*HeldLump(lump));
    work += picture.pixels.size() + picture.width;
    if (work > most_work)
      throw DataError(texture.where(), "its patches cover it more than 16 times over", "Mend it in a WAD editor.");
    paint(bitmap, picture, x, y);
  }
  return bitmap;
}

Bytes encode_png(Bitmap bitmap, const Entry& near, Surroundings& surroundings) {
  const std::size_t width = bitmap.width;
  if (!bitmap.is_indexed)
    return formats::encode_rgba_png({bitmap.pixels.data(), bitmap.width, bitmap.height, 4 * width});
  const formats::Palette palette = bitmap.palette ? *bitmap.palette : surroundings.palette(near, bitmap.family);
  Bytes png = std::ranges::count(bitmap.mask, 0) != 0
                  ? encode_with_holes(bitmap, palette)
                  : formats::encode_indexed_png({bitmap.pixels.data(), bitmap.width, bitmap.height, width}, palette);
  if (const auto [x, y] = bitmap.origin.value_or(std::array{0, 0}); x != 0 || y != 0)
    formats::add_png_origin(png, x, y);
  return png;
}

}  // namespace mesquite::study
