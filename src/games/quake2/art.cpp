#include "games/quake2/art.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake2/pictures.hpp"
#include "formats/quake3/image.hpp"
#include "games/console/game_files.hpp"
#include "scene/wall_texture.hpp"

namespace mesquite::games::quake2 {
namespace {

namespace file = formats::quake2;
using formats::quake3::Image;

constexpr int largest_sky_side = 2048;
constexpr std::size_t most_sprite_texels = 1 << 26;

// With room for the renderer to read it by the vector.
formats::Picture picture_of(ByteSpan rows, int width, int height) {
  formats::Picture picture = formats::picture_from_rows(rows, width, height, file::clear_texel);
  picture.pixels.resize(picture.pixels.size() + scene::texel_padding);
  return picture;
}

template <class Value>
std::shared_ptr<const Value> revived(std::map<std::string, std::weak_ptr<const Value>, std::less<>>& cache,
                                     std::string_view path, const auto& make) {
  std::erase_if(cache, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<const Value>& kept = cache[vfs::path_key(path)];
  std::shared_ptr<const Value> value = kept.lock();
  if (!value) kept = value = std::make_shared<const Value>(make());
  return value;
}

Image image_of(const file::Pcx& pcx, const formats::Palette& palette) {
  Image image{pcx.width, pcx.height};
  for (const std::uint8_t texel : pcx.texels)
    image.pixels.insert(image.pixels.end(), {palette[texel].red, palette[texel].green, palette[texel].blue, 255});
  return image;
}

scene::SkyBox sky_of(std::span<const Image> images) {
  scene::SkyBox sky;
  for (const Image& image : images)
    sky.side = std::min(std::max({sky.side, image.width, image.height}), largest_sky_side);
  for (const Image& image : images) {
    for (int y = 0; y < sky.side; ++y) {
      for (int x = 0; x < sky.side; ++x) {
        const std::uint8_t* pixel =
            &image.pixels[4 * (y * image.height / sky.side * image.width + x * image.width / sky.side)];
        sky.colours.push_back(0xFF00'0000U | pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
      }
    }
  }
  return sky;
}

}  // namespace

Art::Art(const vfs::FileTree& files, std::string name, Diagnostics warn)
    : files_(files), name_(std::move(name)), warn_(std::move(warn)) {}

File Art::require(std::string_view path) const { return console::require_file(files_, path, name_); }

// Names of missing files are not kept, since a server may send any number of them.
template <class Value>
const Value& Art::remembered(Cache<Value>& cache, std::string_view path, const auto& read) const {
  static const Value nothing;
  if (!files_.contains(path)) return nothing;
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = cache.try_emplace(vfs::path_key(path));
  if (is_new) entry->second = or_warning(warn_, [&] { return read(require(path)); });
  return entry->second;
}

const std::shared_ptr<const scene::Colouring>& Art::colouring() const {
  return colouring_.get([this] {
    const file::Pcx sheet = file::read_pcx(require("pics/colormap.pcx"));
    scene::Colouring colouring{.palette = sheet.palette, .is_true_colour = true};
    // Its first rows are the tables of light, which dim the picture behind a menu.
    for (std::size_t i = 0; i < std::min(sheet.texels.size(), 256 * colouring.light_tables.size()); ++i)
      colouring.light_tables[i / 256][i % 256] = sheet.texels[i];
    return std::make_shared<scene::Colouring>(colouring);
  });
}

const std::array<formats::Picture, 256>& Art::font() const {
  return font_.get([this] {
    constexpr int side = 8;
    const file::Pcx sheet = file::read_pcx(require("pics/conchars.pcx"));
    std::array<formats::Picture, 256> glyphs;
    for (int code = 0; code < std::ssize(glyphs); ++code) {
      std::array<std::uint8_t, side * side> rows{};
      for (int i = 0; i < side * side; ++i) {
        const int x = (code % 16 * side + i % side) * sheet.width / (16 * side);
        const int y = (code / 16 * side + i / side) * sheet.height / (16 * side);
        rows[i] = sheet.texels[y * sheet.width + x];
      }
      glyphs[code] = picture_of(rows, side, side);
    }
    return glyphs;
  });
}

std::shared_ptr<const file::Bsp> Art::bsp(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  return revived(bsps_, path, [&] { return file::read_bsp(require(path)); });
}

std::shared_ptr<const formats::LitMap> Art::map(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  return revived(maps_, path, [&] {
    return file::with_pictures(bsp(path)->map, [&](const std::string& name) {
      return or_warning(warn_, [&] { return std::optional(file::read_wal(require("textures/" + name + ".wal"))); });
    });
  });
}

Model Art::model(std::string_view path, const std::shared_ptr<const formats::LitMap>& world) const {
  const auto read = [&](const File& found) {
    Model model = read_model(found);
    model.label = labels_.of(vfs::path_key(path));
    return model;
  };
  if (!path.starts_with('*')) return remembered(models_, path, read);
  const double part = leading_number(path.substr(1));
  if (!world || !(part >= 1 && part < static_cast<double>(world->parts.size()))) return {};
  return {.map = world, .part = static_cast<std::uint32_t>(part)};
}

Model Art::read_model(const File& found) const {
  if (file::has_bsp_signature(found.bytes)) return {};  // A server lists its map as its first model.
  if (file::has_sprite_signature(found.bytes)) return {.sprite = std::make_shared<formats::Sprite>(read_sprite(found))};
  file::Md2 read = file::read_md2(found);
  Model model{.mesh = std::make_shared<formats::Mesh>(std::move(read.mesh))};
  const auto stand_in = std::make_shared<const formats::Skin>(formats::Skin{2, 2, {4, 8, 8, 4}});
  for (const std::string_view path : read.skins) {
    const auto own = skin(path);
    model.skins.push_back(own ? own : stand_in);
  }
  if (model.skins.empty()) model.skins.push_back(stand_in);
  return model;
}

// A frame is as large as the sprite says, whatever the size of its picture. One without a picture is clear.
formats::Sprite Art::read_sprite(const File& found) const {
  formats::Sprite sprite;
  Bytes texels;
  for (const auto& [width, height, origin_x, origin_y, path] : file::read_sp2(found)) {
    if (texels.size() + width * height > most_sprite_texels)
      throw DataError(found.name, fmt::format("it has over {} texels", most_sprite_texels), "Make it smaller.");
    const std::shared_ptr<const formats::Skin> source = skin(path);
    for (int i = 0; i < width * height; ++i) {
      texels.push_back(
          source
              ? source->texels[i / width * source->height / height * source->width + i % width * source->width / width]
              : file::clear_texel);
    }
    sprite.pictures.push_back({-origin_x, height - origin_y, width, height});
    sprite.width = std::max(sprite.width, width);
    sprite.height = std::max(sprite.height, height);
  }
  sprite.file = File::holding(found.name, std::move(texels));
  ByteSpan rest = sprite.file.bytes;
  for (formats::Sprite::Picture& picture : sprite.pictures) {
    picture.texels = rest.first(picture.width * picture.height);
    rest = rest.subspan(picture.texels.size());
  }
  return sprite;
}

std::shared_ptr<const formats::Skin> Art::skin(std::string_view path) const {
  return remembered(skins_, path, [](const File& found) {
    file::Pcx pcx = file::read_pcx(found);
    return std::make_shared<const formats::Skin>(formats::Skin{pcx.width, pcx.height, std::move(pcx.texels)});
  });
}

const formats::Picture* Art::picture(std::string_view name) const {
  const bool is_path = name.starts_with('/') || name.starts_with('\\');
  const auto read = [](const File& found) {
    const file::Pcx pcx = file::read_pcx(found);
    return std::make_unique<const formats::Picture>(picture_of(pcx.texels, pcx.width, pcx.height));
  };
  return remembered(pictures_, is_path ? std::string(name.substr(1)) : fmt::format("pics/{}.pcx", name), read).get();
}

std::shared_ptr<const scene::SkyBox> Art::sky(std::string_view name) const {
  const auto read_side = [&](const std::string& stem) -> std::optional<Image> {
    if (const auto found = files_.find(stem + ".tga")) return formats::quake3::read_tga(*found);
    if (const auto found = files_.find(stem + ".pcx")) return image_of(file::read_pcx(*found), colouring()->palette);
    return std::nullopt;
  };
  const std::scoped_lock lock(mutex_);
  return revived(skies_, name, [&] {
    std::vector<Image> images;
    for (const std::string_view side : {"rt", "lf", "bk", "ft", "up", "dn"}) {
      const std::optional image = or_warning(warn_, [&] { return read_side(fmt::format("env/{}{}", name, side)); });
      images.push_back(image.value_or(Image{1, 1, {64, 64, 64, 255}}));
    }
    return sky_of(images);
  });
}

}  // namespace mesquite::games::quake2
