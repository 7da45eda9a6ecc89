#include "render/gl/shaded/texture_cache.hpp"

#include <algorithm>
#include <utility>

#include "scene/shaded/texture_store.hpp"

namespace mesquite::render::gl::shaded {

void TextureCache::bind(std::size_t unit, const scene::shaded::Texture& texture) {
  if (sent_.size() <= texture.number) sent_.resize(texture.number + 1);
  Sent& sent = sent_[texture.number];
  gl::bind(static_cast<Unit>(unit), sent.texture);
  if (std::exchange(sent.version, texture.version) != texture.version) send(texture);
}

void TextureCache::send(const scene::shaded::Texture& texture) const {
  using Filter = scene::shaded::Settings::Filter;
  scene::shaded::Image smaller;
  const scene::shaded::Image* image = &texture.image;
  for (GLint level = 0;; smaller = scene::shaded::halved(*image), image = &smaller) {
    const int side = std::max(image->width, image->height);
    if (side > max_side_) continue;
    glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, image->width, image->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->pixels.data());
    if (side == 1 || !texture.has_mipmaps) break;
  }
  const GLint wrap = texture.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
  if (!texture.has_mipmaps) return set_sampling(GL_LINEAR, GL_LINEAR, wrap);
  if (filter_ == Filter::Nearest) return set_sampling(GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, wrap);
  set_sampling(filter_ == Filter::Trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR, wrap);
}

}  // namespace mesquite::render::gl::shaded
