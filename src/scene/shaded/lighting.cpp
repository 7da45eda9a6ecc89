#include "scene/shaded/lighting.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "base/degrees.hpp"

namespace mesquite::scene::shaded {
namespace {

using formats::quake3::lightmap_side;

constexpr int most_lightmaps = 1024;
constexpr std::size_t grid_point_size = 8;
constexpr float ambient_share = 0.6F;
constexpr float least_ambient = 32;

Vec3 colour_of(const std::uint8_t* bytes, int doublings) {
  const Rgba light = brightened({bytes[0], bytes[1], bytes[2]}, doublings);
  return {static_cast<float>(light[0]), static_cast<float>(light[1]), static_cast<float>(light[2])};
}

}  // namespace

Rgba brightened(Rgba light, int doublings) {
  const int scale = 1 << std::clamp(doublings, 0, 8);
  const int most = std::max({light[0], light[1], light[2]});
  for (std::uint8_t& channel : std::span(light).first(3))
    channel = static_cast<std::uint8_t>(most * scale > 255 ? channel * 255 / most : channel * scale);
  return light;
}

const Directions& Directions::table() {
  static const Directions directions = [] {
    Directions all;
    for (int step = 0; step < 256; ++step) all.headings_[step] = heading(static_cast<float>(step) * 360 / 256);
    return all;
  }();
  return directions;
}

LightmapAtlas::LightmapAtlas(const formats::quake3::Map& map, int doublings) {
  constexpr std::size_t side = lightmap_side;
  count = static_cast<int>(std::min<std::size_t>(map.lightmaps.size() / (3 * side * side), most_lightmaps));
  while (columns * columns < count) columns *= 2;
  image = {columns * lightmap_side, std::max((count + columns - 1) / columns, 1) * lightmap_side, {}};
  image.pixels.resize(std::size_t{4} * image.width * image.height);
  const std::uint8_t* in = map.lightmaps.data();
  for (std::size_t line = 0; line < count * side; ++line) {
    const std::size_t number = line / side;
    auto* out = &image.pixels[4 * ((number / columns * side + line % side) * image.width + number % columns * side)];
    for (std::size_t x = 0; x < side; ++x, in += 3)
      out = std::ranges::copy(brightened({in[0], in[1], in[2], 255}, doublings), out).out;
  }
}

LightGrid::LightGrid(const formats::quake3::Map& map, Vec3 cell, int doublings) : cell_(cell), doublings_(doublings) {
  const Box& bounds = map.models[0].bounds;
  double size = grid_point_size;
  for (int axis = 0; axis < 3; ++axis) {
    const float first = std::ceil(bounds.low[axis] / cell[axis]);
    origin_[axis] = first * cell[axis];
    counts_[axis] = std::max(truncated(std::floor(bounds.high[axis] / cell[axis]) - first + 1), 0);
    size *= counts_[axis];
  }
  if (size == static_cast<double>(map.light_grid.size())) points_ = map.light_grid;
}

std::optional<LightSample> LightGrid::at(Vec3 point) const {
  if (points_.empty()) return std::nullopt;
  std::array<int, 3> low{};
  Vec3 part;
  for (int axis = 0; axis < 3; ++axis) {
    const float cells = (point[axis] - origin_[axis]) / cell_[axis];
    const double place = cells > 0 ? std::min<double>(cells, counts_[axis] - 1) : 0;
    low[axis] = truncated(place);
    part[axis] = static_cast<float>(place - low[axis]);
  }
  LightSample sum;
  float total = 0;
  for (int corner = 0; corner < 8; ++corner) {
    float weight = 1;
    std::size_t index = 0;
    for (int axis = 2; axis >= 0; --axis) {
      const int step = corner >> axis & 1;
      weight *= step != 0 ? part[axis] : 1 - part[axis];
      index = index * counts_[axis] + std::min(low[axis] + step, counts_[axis] - 1);
    }
    const std::uint8_t* const bytes = &points_[index * grid_point_size];
    // A point within a wall is black, and does not count.
    if (bytes[0] + bytes[1] + bytes[2] == 0) continue;
    total += weight;
    sum.ambient += colour_of(bytes, doublings_) * weight;
    sum.directed += colour_of(bytes + 3, doublings_) * weight;
    sum.direction += Directions::table().at(bytes[6], bytes[7]) * weight;
  }
  const float scale = total > 1e-6F ? 1 / total : 0;
  return LightSample{sum.ambient * (scale * ambient_share), sum.directed * scale, normalised(sum.direction)};
}

void light_instance(Instance& instance, const LightSample& baked, Vec3 point, std::span<const Light> lights) {
  constexpr float strength_at_radius = 16;
  constexpr float least_distance = 16;
  Vec3 directed = baked.directed;
  Vec3 direction = baked.direction * length(directed);
  for (const Light& light : lights) {
    const float nearness = light.radius / std::max(length(light.origin - point), least_distance);
    const float strength = strength_at_radius * nearness * nearness;
    directed += light.colour * strength;
    direction += normalised(light.origin - point) * strength;
  }
  instance.ambient = lowest(baked.ambient + all_axes(least_ambient), all_axes(255)) * (1.0F / 255);
  instance.directed = directed * (1.0F / 255);
  instance.light_direction = along(instance.placement.axes, normalised(direction));
}

}  // namespace mesquite::scene::shaded
