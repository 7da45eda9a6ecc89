#include "render/gl/textures.hpp"

#include <algorithm>
#include <array>

namespace mesquite::render::gl {
namespace {

constexpr int lit = 128;
constexpr int glowing = 255;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Rgba> texels;

  Rgba at(int x, int y) const { return texels[std::size_t{1} * ((y + height) % height) * width + (x + width) % width]; }
};

// Holes add no colour, and a texel's glow counts by its brightness, so that a small lamp still shines from afar.
Rgba mean_of(const std::array<Rgba, 4>& texels) {
  int red = 0;
  int green = 0;
  int blue = 0;
  int cover = 0;
  int glow = 0;
  for (const Rgba texel : texels) {
    const int weight = std::min<int>(texel.alpha, lit);
    red += texel.red * weight;
    green += texel.green * weight;
    blue += texel.blue * weight;
    cover += weight;
    glow += (texel.red + texel.green + texel.blue) * weight * (texel.alpha - weight);
  }
  if (cover == 0) return texels[0];
  const auto mean = [&](int sum) { return static_cast<std::uint8_t>((sum + cover / 2) / cover); };
  const int alpha_if_whole = lit + glow / std::max(1, red + green + blue);
  return {mean(red), mean(green), mean(blue), static_cast<std::uint8_t>(alpha_if_whole * cover / (4 * lit))};
}

// Filtering mixes in the colour of a hole, which must therefore be that of its edge.
void colour_holes(Image& image) {
  const Image before = image;
  auto texel = image.texels.begin();
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, ++texel) {
      if (texel->alpha != 0) continue;
      *texel = mean_of({before.at(x - 1, y), before.at(x + 1, y), before.at(x, y - 1), before.at(x, y + 1)});
      texel->alpha = 0;
    }
  }
}

Image in_true_colour(const PalettedArt& art, const scene::Colouring& colouring) {
  std::array<Rgba, 256> colours;
  for (int index = 0; index < std::ssize(colours); ++index) {
    const int shown = art.recolour != nullptr ? (*art.recolour)[index] : index;
    const auto [red, green, blue] = colouring.palette[shown];
    colours[index] = {red, green, blue, static_cast<std::uint8_t>(shown >= colouring.first_glowing ? glowing : lit)};
  }
  if (art.hole) colours[*art.hole] = {};

  Image image{art.width, art.height};
  for (std::size_t y = 0; std::cmp_less(y, art.height); ++y) {
    for (const std::uint8_t index : art.indices.subspan(y * art.pitch, art.width))
      image.texels.push_back(colours[index]);
  }
  if (art.hole) colour_holes(image);
  return image;
}

Image halved(const Image& image) {
  Image half{std::max(1, image.width / 2), std::max(1, image.height / 2)};
  for (int row = 0; row < half.height; ++row) {
    for (int column = 0; column < half.width; ++column) {
      const auto x = static_cast<int>(std::int64_t{column} * image.width / half.width);
      const auto y = static_cast<int>(std::int64_t{row} * image.height / half.height);
      half.texels.push_back(mean_of({image.at(x, y), image.at(x + 1, y), image.at(x, y + 1), image.at(x + 1, y + 1)}));
    }
  }
  return half;
}

}  // namespace

Texture make_texture(const PalettedArt& art, const scene::Colouring& colouring, int max_side) {
  Image image = art.width > 0 && art.height > 0 ? in_true_colour(art, colouring) : Image{1, 1, {Rgba{}}};
  max_side = std::min(max_side, driver_limit(GL_MAX_TEXTURE_SIZE));
  while (std::max(image.width, image.height) > max_side) image = halved(image);

  Texture texture;
  bind(Unit::Picture, texture);
  // One level of detail for each pixel, as GLQuake had it. Blending two would double the cost without a card.
  set_sampling(art.has_mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR, GL_LINEAR,
               art.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
  for (int level = 0;; ++level, image = halved(image)) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.texels.data());
    if (!art.has_mipmaps || image.texels.size() == 1) return texture;
  }
}

Texture make_cube_map(const scene::SkyBox& box) {
  Texture texture;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(Unit::Picture));
  glBindTexture(GL_TEXTURE_CUBE_MAP, texture.name());
  glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_CUBE_MAP, axis, GL_CLAMP_TO_EDGE);
  for (GLenum target = GL_TEXTURE_CUBE_MAP_POSITIVE_X; const int side : {3, 2, 4, 5, 0, 1}) {
    glTexImage2D(target++, 0, GL_RGBA8, box.side, box.side, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 &box.colours[side * box.side * box.side]);
  }
  return texture;
}

}  // namespace mesquite::render::gl
