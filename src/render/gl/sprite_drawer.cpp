#include "render/gl/sprite_drawer.hpp"

#include <algorithm>
#include <cstddef>

#include "render/gl/textures.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::gl {

SpriteDrawer::SpriteDrawer() {
  glBindVertexArray(square_layout_.name());
  fill(GL_ARRAY_BUFFER, square_, std::vector<float>{0, 0, 1, 0, 0, 1, 1, 1}, GL_STATIC_DRAW);
  set_attribute(attribute::position, 2, GL_FLOAT, 0, 0);
  set_attribute(attribute::texel, 2, GL_FLOAT, 0, 0);

  glBindVertexArray(dot_layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, dot_buffer_.name());
  set_attribute(attribute::position, 3, GL_FLOAT, sizeof(Dot), offsetof(Dot, position));
  set_attribute(attribute::colour, 4, GL_UNSIGNED_BYTE, sizeof(Dot), offsetof(Dot, colour));
}

void SpriteDrawer::draw(const scene::SpriteInstance& instance, const scene::Colouring& colouring,
                        WorldShaders& shaders) {
  const formats::Sprite::Picture& picture = instance.sprite->pictures[instance.picture];
  const PalettedArt art{.indices = picture.texels,
                        .width = picture.width,
                        .height = picture.height,
                        .hole = formats::Sprite::clear_texel};
  bind(Unit::Picture,
       pictures_.find({instance.sprite, instance.picture}, [&] { return make_texture(art, colouring); }));
  const auto across = [&](int texels) { return instance.right * static_cast<float>(texels); };
  const auto up = [&](int texels) { return instance.up * static_cast<float>(texels); };
  shaders.use({.material = Material::Sprite,
               .has_holes = true,
               .transform = {.x = across(picture.width),
                             .y = -up(picture.height),
                             .origin = instance.origin + across(picture.left) + up(picture.top)},
               .opacity = instance.opacity});
  glBindVertexArray(square_layout_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void SpriteDrawer::draw(const scene::Beam& beam, Vec3 eye, const scene::Colouring& colouring, WorldShaders& shaders) {
  const Vec3 breadth = scene::breadth_of(beam, eye);
  const auto [red, green, blue] = colouring.palette[beam.colour];
  shaders.use({.material = Material::Beam,
               .transform = {.x = beam.to - beam.from, .y = breadth, .origin = beam.from - breadth * 0.5F},
               .opacity = beam.opacity,
               .colour = Vec3{1.0F * red, 1.0F * green, 1.0F * blue} * (1.0F / 255)});
  glBindVertexArray(square_layout_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void SpriteDrawer::draw(std::span<const scene::Particle> particles, const scene::Colouring& colouring,
                        WorldShaders& shaders) {
  dots_.clear();
  for (const scene::Particle& particle : particles) {
    const auto [red, green, blue] = colouring.palette[particle.colour];
    const auto alpha =
        static_cast<std::uint8_t>(particle.opacity < 1 ? std::max(rounded(particle.opacity * 255), 0) : 255);
    if (is_finite(particle.position)) dots_.push_back({particle.position, {red, green, blue, alpha}});
  }
  if (dots_.empty()) return;
  shaders.use({.material = Material::Particle, .has_holes = true});
  glBindVertexArray(dot_layout_.name());
  fill(GL_ARRAY_BUFFER, dot_buffer_, dots_, GL_STREAM_DRAW);
  glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(dots_.size()));
}

}  // namespace mesquite::render::gl
