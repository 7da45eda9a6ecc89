#include "games/quake2/scenery.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "scene/face_light.hpp"

namespace mesquite::games::quake2 {
namespace {

// A letter lasts a tenth of a second. 'a' is dark, and 'm' is as the map was lit.
void set_styles(std::span<const std::string> patterns, scene::LightmapWorld& world) {
  const auto turn = static_cast<std::uint32_t>(truncated(world.time * 10));
  world.styles.fill(256);
  for (std::size_t style = 0; style < std::min(patterns.size(), world.styles.size()); ++style) {
    const std::string& pattern = patterns[style];
    if (!pattern.empty())
      world.styles[style] = std::clamp((pattern[turn % pattern.size()] - 'a') * 256 / ('m' - 'a'), 0, 1024);
  }
}

Vec3 direction_in(std::string_view text) {
  Vec3 direction;
  for (int axis = 0; axis < 3; ++axis) {
    text = trim(text);
    direction[axis] = static_cast<float>(std::clamp(leading_number(text), -1e9, 1e9));
    text.remove_prefix(std::min(text.find(' '), text.size()));
  }
  return normalised(direction);
}

Axes turned_about(Vec3 axis, double degrees) {
  if (axis == Vec3{} || !std::isfinite(degrees)) return {};
  const Vec3 turn = heading(static_cast<float>(std::fmod(degrees, 360)));
  const auto turned = [&](Vec3 way) {
    return way * turn.x + cross(axis, way) * turn.y + axis * (dot(axis, way) * (1 - turn.x));
  };
  constexpr Axes rest;
  return {turned(rest.forward), turned(rest.right), turned(rest.up)};
}

}  // namespace

Scenery::Scenery(const Art& art, std::string_view map_path, const SkySettings& sky)
    : map_(art.map(map_path)),
      colouring_(art.colouring()),
      sky_(art.sky(sky.name)),
      sky_speed_(leading_number(sky.degrees_per_second)),
      sky_axis_(direction_in(sky.axis)) {}

scene::LightmapWorld Scenery::world_at(double seconds, const scene::Placement& eye, const scene::Lens& lens,
                                       std::span<const std::string> styles, ByteSpan open_areas) const {
  scene::LightmapWorld world{.map = map_, .colouring = colouring_, .eye = eye, .lens = lens, .time = seconds};
  set_styles(styles, world);
  world.sky = sky_;
  world.sky_axes = turned_about(sky_axis_, seconds * sky_speed_);
  for (std::size_t area = 0; area < std::min(8 * open_areas.size(), world.closed_areas.size()); ++area)
    world.closed_areas[area] = (open_areas[area / 8] >> (area % 8) & 1) == 0;
  return world;
}

std::uint8_t light_level(const formats::LitMap& map, std::span<const std::string> styles, double seconds, Vec3 point) {
  scene::LightmapWorld world{.map = {std::shared_ptr<void>(), &map}, .time = seconds};
  set_styles(styles, world);
  const Vec3 light = scene::light_at(world, point);
  return std::clamp(truncated(std::max({light.x, light.y, light.z}) * (150.0 / 255)), 0, 255);
}

}  // namespace mesquite::games::quake2
