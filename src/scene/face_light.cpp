#include "scene/face_light.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mesquite::scene {
namespace {

using formats::LitMap;

constexpr float spacing = LitMap::texels_per_sample;

// The games' cheap stand-in for the length of a diagonal.
float rough_distance(float a, float b) { return std::max(a, b) + std::min(a, b) / 2; }

void add_glow(const LitMap::Face& face, const Glow& glow, int channels, std::uint32_t* sample) {
  for (int row = 0; row < face.t.samples; ++row) {
    const float down = std::abs(glow.t - static_cast<float>(row) * spacing);
    for (int column = 0; column < face.s.samples; ++column, sample += channels) {
      const float added = glow.strength - rough_distance(std::abs(glow.s - static_cast<float>(column) * spacing), down);
      if (!(added > glow.least)) continue;
      for (int channel = 0; channel < channels; ++channel)
        sample[channel] += static_cast<std::int32_t>(added * 256 * glow.colour[channel]);
    }
  }
}

// Where lights that darken outweigh the rest, a sum has wrapped round. Light that is too strong keeps its hue.
void bring_into_range(std::span<std::uint32_t> samples) {
  constexpr std::uint32_t strongest = 255 * 256;
  for (; !samples.empty(); samples = samples.subspan(3)) {
    const std::span channels = samples.first<3>();
    for (std::uint32_t& channel : channels) channel = std::max(static_cast<std::int32_t>(channel), 0);
    if (const std::uint64_t peak = std::ranges::max(channels); peak > strongest)
      for (std::uint32_t& channel : channels) channel = std::uint64_t{channel} * strongest / peak;
  }
}

Vec3 sample_at(const LightmapWorld& world, const LitMap::Face& face, std::size_t place) {
  const LitMap& map = *world.map;
  Vec3 sum;
  std::size_t sample = face.first_sample + place;
  for (const std::uint8_t style : face.styles) {
    if (style == LitMap::no_style) break;
    const auto channel = [&](int number) -> float {
      return map.colours.bytes.empty() ? map.light[sample] : map.colours.bytes[3 * sample + number];
    };
    sum += Vec3{channel(0), channel(1), channel(2)} * (static_cast<float>(world.styles[style]) / 256);
    sample += face.s.samples * face.t.samples;
  }
  return sum;
}

std::optional<Vec3> light_on(const LightmapWorld& world, const LitMap::Face& face, Vec3 point) {
  const float s = (face.s.texel_at(point) - static_cast<float>(face.s.first_texel)) / spacing;
  const float t = (face.t.texel_at(point) - static_cast<float>(face.t.first_texel)) / spacing;
  const auto is_within = [](float place, int samples) {
    return place >= 0 && place <= static_cast<float>(samples - 1);
  };
  if (!is_within(s, face.s.samples) || !is_within(t, face.t.samples)) return std::nullopt;
  const auto along = [&](float row) {
    const std::size_t start = static_cast<std::size_t>(row) * face.s.samples;
    return between(sample_at(world, face, start + static_cast<std::size_t>(s)),
                   sample_at(world, face, start + static_cast<std::size_t>(std::ceil(s))), s - std::floor(s));
  };
  return between(along(t), along(std::ceil(t)), t - std::floor(t));
}

// That of the first face that a line meets.
std::optional<Vec3> light_along(const LightmapWorld& world, std::int32_t child, Vec3 from, Vec3 to) {
  while (child >= 0) {
    const LitMap::Node& node = world.map->nodes[child];
    const float start = node.plane.height_of(from);
    const float end = node.plane.height_of(to);
    if ((start < 0) != (end < 0)) {
      const Vec3 crossing = between(from, to, start / (start - end));
      if (const auto nearer = light_along(world, node.children[start < 0 ? 1 : 0], from, crossing)) return nearer;
      for (std::uint32_t face = node.faces.first; face < node.faces.end(); ++face) {
        if (const auto found = light_on(world, world.map->faces[face], crossing)) return found;
      }
      from = crossing;
    }
    child = node.children[end < 0 ? 1 : 0];
  }
  return std::nullopt;
}

}  // namespace

void find_glows(const LitMap::Face& face, const Placement& placement, std::span<const PointLight> lights,
                std::vector<Glow>& glows) {
  constexpr float strongest = 4096;
  glows.clear();
  for (const PointLight& light : lights) {
    const Vec3 origin = placement.to_own(light.origin);
    const float height = face.plane.height_of(origin);
    const float strength = light.radius - std::abs(height);
    const float least = light.least > 0 ? light.least : 0;
    if (!(strength > least)) continue;
    const Vec3 foot = origin - face.plane.normal * height;
    const Glow glow{face.s.texel_at(foot) - static_cast<float>(face.s.first_texel),
                    face.t.texel_at(foot) - static_cast<float>(face.t.first_texel), std::min(strength, strongest),
                    least, is_finite(light.colour) ? highest(lowest(light.colour, all_axes(4)), all_axes(-4)) : Vec3{}};
    const auto gap = [](float place, const LitMap::TextureAxis& axis) {
      return std::max({-place, place - static_cast<float>(axis.texels()), 0.0F});
    };
    if (strength - rough_distance(gap(glow.s, face.s), gap(glow.t, face.t)) > least) glows.push_back(glow);
  }
}

std::uint64_t style_key(const LitMap::Face& face, const LightmapWorld& world) {
  std::uint64_t key = 0;
  for (const std::uint8_t style : face.styles) {
    if (style == LitMap::no_style) break;
    key = key << 16 | world.styles[style];
  }
  return key;
}

void light_face(const LitMap& map, const LitMap::Face& face, const LightmapWorld& world, std::span<const Glow> glows,
                int channels, std::vector<std::uint32_t>& samples) {
  const std::size_t count = face.s.samples * face.t.samples;
  samples.assign(count * channels, map.sample_count() == 0 ? normal_light : 0);
  std::size_t first = face.first_sample;
  for (const std::uint8_t style : face.styles) {
    if (style == LitMap::no_style) break;
    const std::uint32_t brightness = world.styles[style];
    if (channels == 3 && map.colours.bytes.empty()) {
      for (std::size_t i = 0; i < samples.size(); ++i) samples[i] += map.light[first + i / 3] * brightness;
    } else if (channels == 1 && map.light.empty()) {
      for (std::size_t i = 0; i < count; ++i)
        samples[i] += std::ranges::max(map.colours.bytes.subspan(3 * (first + i), 3)) * brightness;
    } else {
      const ByteSpan stored = (channels == 3 ? map.colours.bytes : map.light).subspan(first * channels);
      for (std::size_t i = 0; i < samples.size(); ++i) samples[i] += stored[i] * brightness;
    }
    first += count;
  }
  for (const Glow& glow : glows) add_glow(face, glow, channels, samples.data());
  if (channels == 3 && world.colouring->is_true_colour) bring_into_range(samples);
}

Vec3 light_at(const LightmapWorld& world, Vec3 point) {
  constexpr Vec3 drop{0, 0, 8192};
  Vec3 light = world.map->sample_count() == 0
                   ? all_axes(255)
                   : light_along(world, world.map->parts[0].root, point, point - drop).value_or(Vec3{});
  for (const PointLight& near : world.lights) {
    if (const float added = near.radius - length(near.origin - point); added > 0) light += near.colour * added;
  }
  return light;
}

// The limits apply to the brightest channel and the others follow it, so strong light keeps its hue.
SkinLight skin_light_of(const MeshInstance& instance) {
  constexpr float normal = 128;
  constexpr float brightest = 192;
  const auto usable = [](float channel) { return channel > 0 ? std::min(channel, 1e6F) : 0; };
  const Vec3 light{usable(instance.light.x), usable(instance.light.y), usable(instance.light.z)};
  const float peak = std::max({light.x, light.y, light.z, 1.0F});
  const float ambient = std::min(peak, normal);
  return {light * (1 / peak), ambient / normal, std::min(peak, brightest - ambient) / normal,
          instance.placement.axes.to_own({1, 0, 0})};
}

const LitMap::Texture& texture_shown(const PartInstance& part, const LitMap::Face& face, double time) {
  const LitMap& map = *part.map;
  const LitMap::Texture& own = map.textures[face.texture];
  const std::vector<std::uint32_t>& cycle =
      part.is_switched && !own.switched_cycle.empty() ? own.switched_cycle : own.cycle;
  if (cycle.empty()) return own;
  return map.textures[cycle[part.turn.value_or(truncated(time * map.texture_turns_per_second)) % cycle.size()]];
}

float flow_of(const LitMap::Texture& texture, double time) {
  constexpr double ripple_length = 128;
  if (!texture.flows || !std::isfinite(time)) return 0;
  const double texels_per_second = texture.finish == LitMap::Finish::Liquid ? 32 : 1.6 * texture.width;
  const double period = ripple_length * texture.width;
  return static_cast<float>(-std::fmod(time, period / texels_per_second) * texels_per_second);
}

float opacity_of(const LitMap::Face& face, const PartInstance& part, const LightmapWorld& world) {
  const LitMap::Texture& texture = part.map->textures[face.texture];
  return part.opacity * texture.opacity * (texture.finish == LitMap::Finish::Liquid ? world.liquid_opacity : 1);
}

}  // namespace mesquite::scene
