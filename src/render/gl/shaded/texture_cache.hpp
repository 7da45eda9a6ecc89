// A Composer's textures on the card, each sent when it is first drawn with and whenever it changes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "render/gl/objects.hpp"
#include "scene/shaded/material.hpp"
#include "scene/shaded/settings.hpp"

namespace mesquite::render::gl::shaded {

class TextureCache {
 public:
  explicit TextureCache(scene::shaded::Settings::Filter filter) : filter_(filter) {}

  void bind(std::size_t unit, const scene::shaded::Texture& texture);

 private:
  struct Sent {
    Texture texture;
    std::optional<std::uint32_t> version;
  };

  void send(const scene::shaded::Texture& texture) const;

  scene::shaded::Settings::Filter filter_;
  int max_side_ = driver_limit(GL_MAX_TEXTURE_SIZE);
  std::vector<Sent> sent_;
};

}  // namespace mesquite::render::gl::shaded
