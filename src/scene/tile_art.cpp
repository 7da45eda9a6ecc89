#include "scene/tile_art.hpp"

#include <utility>

#include "base/tolerance.hpp"
#include "scene/wall_texture.hpp"

namespace mesquite::scene {

TileArt::TileArt(const formats::wolf::PageFile& pages, Diagnostics warn)
    : pages_(pages), warn_(std::move(warn)), walls_(pages.wall_count()), sprites_(pages.sprite_count()) {}

ByteSpan TileArt::wall(int number) const {
  constexpr std::size_t size = sizeof(formats::wolf::WallTexels);
  static constexpr std::array<std::uint8_t, size + texel_padding> blank{};
  if (!pages_.has_wall(number)) return ByteSpan(blank).first(size);
  const Bytes& padded = walls_[number].get([&] {
    const formats::wolf::WallTexels texels = or_warning(warn_, [&] { return pages_.wall(number); });
    Bytes bytes(texels.begin(), texels.end());
    bytes.resize(blank.size());
    return bytes;
  });
  return ByteSpan(padded).first(size);
}

const formats::Picture* TileArt::sprite(int number) const {
  if (!pages_.has_sprite(number)) return nullptr;
  const formats::Picture& picture =
      sprites_[number].get([&] { return padded(or_warning(warn_, [&] { return pages_.sprite(number); })); });
  return picture.width != 0 ? &picture : nullptr;
}

formats::Picture padded(formats::Picture picture) {
  picture.pixels.resize(picture.pixels.size() + texel_padding);
  return picture;
}

}  // namespace mesquite::scene
