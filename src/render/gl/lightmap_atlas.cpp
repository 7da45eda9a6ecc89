#include "render/gl/lightmap_atlas.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace mesquite::render::gl {

using formats::LitMap;

LightmapAtlas::LightmapAtlas(const LitMap& map) : map_(&map), slots_(map.faces.size()) {
  constexpr int greatest_width = 4096;
  constexpr int greatest_height = 8192;
  std::vector<std::uint32_t> tallest_first;
  double area = 0;
  int widest = 1;
  for (std::uint32_t number = 0; number < map.faces.size(); ++number) {
    const LitMap::Face& face = map.faces[number];
    if (!face.is_lit()) continue;
    tallest_first.push_back(number);
    area += face.s.samples * face.t.samples;
    widest = std::max(widest, face.s.samples);
  }
  std::ranges::stable_sort(tallest_first, std::greater(), [&](std::uint32_t n) { return map.faces[n].t.samples; });

  const int limit = driver_limit(GL_MAX_TEXTURE_SIZE);
  const unsigned wanted_width = std::bit_ceil(static_cast<unsigned>(std::max<double>(widest, std::sqrt(area))));
  width_ = std::min({static_cast<int>(wanted_width), greatest_width, limit});
  Shelves room(width_, std::min(greatest_height, limit));
  for (const std::uint32_t number : tallest_first) {
    const LitMap::Face& face = map.faces[number];
    const std::optional<Spot> spot = room.place(face.s.samples, face.t.samples);
    if (!spot) continue;
    if (spot->x == 0) shelves_.push_back({.top = spot->y, .height = face.t.samples, .first_changed = width_});
    slots_[number] = {.spot = spot, .shelf = static_cast<std::uint32_t>(shelves_.size() - 1)};
  }

  height_ = std::max(1, room.used_height());
  texels_.resize(width_ * height_);
  bind(Unit::Second, texture_);
  set_sampling(GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width_, height_, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels_.data());
}

std::array<float, 2> LightmapAtlas::place_of(std::uint32_t face, Vec3 point) const {
  const auto along = [&](const LitMap::TextureAxis& axis, int start, int side) {
    const float sample = (axis.texel_at(point) - static_cast<float>(axis.first_texel)) / LitMap::texels_per_sample;
    return (static_cast<float>(start) + sample + 0.5F) / static_cast<float>(side);
  };
  const Spot spot = slots_[face].spot.value_or(Spot{});
  return {along(map_->faces[face].s, spot.x, width_), along(map_->faces[face].t, spot.y, height_)};
}

void LightmapAtlas::relight(std::uint32_t face, const scene::LightmapWorld& world, std::span<const scene::Glow> glows) {
  const LitMap::Face& shape = map_->faces[face];
  Slot& slot = slots_[face];
  const auto key = glows.empty() ? std::optional(scene::style_key(shape, world)) : std::nullopt;
  if (key && key == slot.style_key) return;
  slot.style_key = key;

  scene::light_face(*map_, shape, world, glows, 3, samples_);
  const auto to_byte = [](std::uint32_t sample) { return static_cast<std::uint8_t>(std::min(sample / 256, 255U)); };
  const auto [left, top] = *slot.spot;
  const std::uint32_t* sample = samples_.data();
  for (int y = top; y < top + shape.t.samples; ++y) {
    for (Rgba& texel : std::span(texels_).subspan(y * width_ + left, shape.s.samples)) {
      texel = {to_byte(sample[0]), to_byte(sample[1]), to_byte(sample[2])};
      sample += 3;
    }
  }
  Shelf& shelf = shelves_[slot.shelf];
  shelf.first_changed = std::min(shelf.first_changed, left);
  shelf.end_changed = std::max(shelf.end_changed, left + shape.s.samples);
}

void LightmapAtlas::upload() {
  bind(Unit::Second, texture_);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, width_);
  for (Shelf& shelf : shelves_) {
    const int first = std::exchange(shelf.first_changed, width_);
    const int end = std::exchange(shelf.end_changed, 0);
    if (first >= end) continue;
    glTexSubImage2D(GL_TEXTURE_2D, 0, first, shelf.top, end - first, shelf.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    &texels_[shelf.top * width_ + first]);
  }
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

}  // namespace mesquite::render::gl
