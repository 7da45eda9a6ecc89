#include "games/quake3/map_shot.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/degrees.hpp"
#include "games/quake3/client/drawing_calls.hpp"

namespace mesquite::games::quake3 {
namespace {

float single(double value) { return static_cast<float>(std::clamp(value, -1e9, 1e9)); }

}  // namespace

MapShot::MapShot(const Assets& assets, std::string_view map_name)
    : composer_(assets.files(), shader_scripts(assets), {.texture_halvings = 0}, assets.warn()) {
  composer_.load_world(drawn_map(assets, map_name));
}

void MapShot::describe(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame) {
  constexpr double half_radians = std::numbers::pi / 360;
  const double half_height =
      std::tan(shot.field_of_view * half_radians) * viewport.height * viewport.pixel_aspect / viewport.width;
  const Axes axes = axes_of({single(shot.pitch), single(shot.yaw), 0});
  const std::int32_t milliseconds = rounded(shot.seconds * 1000);
  composer_.begin_frame(viewport, milliseconds);
  composer_.render_scene({.width = viewport.width,
                          .height = viewport.height,
                          .field_across = single(shot.field_of_view),
                          .field_down = single(std::atan(half_height) / half_radians),
                          .origin = {single(shot.eye[0]), single(shot.eye[1]), single(shot.eye[2])},
                          .axes = {axes.forward, -axes.right, axes.up},
                          .milliseconds = milliseconds});
  frame.passes.emplace_back(composer_.pass());
}

}  // namespace mesquite::games::quake3
