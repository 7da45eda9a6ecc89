#include "scene/shaded/texture_store.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "base/text.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::scene::shaded {
namespace {

constexpr int most_halvings = 16;

void brighten(Image& image, float intensity) {
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    if (i % 4 != 3)
      image.pixels[i] = static_cast<std::uint8_t>(std::min(255.0F, static_cast<float>(image.pixels[i]) * intensity));
  }
}

}  // namespace

const Texture* TextureStore::find(std::string_view name, Sampling sampling) {
  const auto [entry, is_new] = by_name_.try_emplace({key_of(name), sampling});
  if (is_new) entry->second = load(name, sampling);
  return entry->second;
}

const Texture* TextureStore::load(std::string_view name, Sampling sampling) {
  std::optional<Image> image;
  try {
    if (bytes_ > max_texture_bytes) throw DataError(printable(name), "too many pictures are loaded", "Raise r_picmip.");
    image = formats::quake3::find_image(files_, name);
  } catch (const DataError& error) {
    warn_(error.what());
  }
  if (!image) return nullptr;
  const int halvings = sampling.may_shrink ? std::min(settings_.texture_halvings, most_halvings) : 0;
  for (int done = 0; done < halvings; ++done) image = halved(*image);
  if (sampling.has_mipmaps && settings_.intensity > 1) brighten(*image, settings_.intensity);
  return &add(std::move(*image), sampling);
}

Texture& TextureStore::add(Image image, Sampling sampling) {
  bytes_ += image.pixels.size();
  return textures_.emplace_back(
      Texture{static_cast<std::uint32_t>(textures_.size()), std::move(image), sampling.has_mipmaps, sampling.repeats});
}

Image halved(const Image& image) {
  const std::size_t width = std::max(image.width / 2, 1);
  const std::size_t height = std::max(image.height / 2, 1);
  Image half{static_cast<int>(width), static_cast<int>(height), Bytes(4 * width * height)};
  const std::size_t pitch = std::size_t{4} * image.width;
  const std::size_t right = image.width > 1 ? 4 : 0;
  for (std::size_t y = 0; y < height; ++y) {
    const std::uint8_t* upper = &image.pixels[2 * y * pitch];
    const std::uint8_t* lower = image.height > 1 ? upper + pitch : upper;
    std::uint8_t* out = &half.pixels[4 * y * width];
    for (std::size_t x = 0; x < width; ++x, upper += 2 * right, lower += 2 * right, out += 4) {
      for (std::size_t i = 0; i < 4; ++i)
        out[i] = static_cast<std::uint8_t>((upper[i] + upper[i + right] + lower[i] + lower[i + right]) / 4);
    }
  }
  return half;
}

std::string key_of(std::string_view path) {
  std::string key = vfs::path_key(path);
  if (key.starts_with('/')) key.erase(0, 1);
  return key;
}

}  // namespace mesquite::scene::shaded
