#include "games/sector/view/automap.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "scene/viewport.hpp"

namespace mesquite::games::sector::inline view {
namespace {

using game::Button;

// The map's part of the canvas, above the status bar, with its height in units as large as those of its width.
constexpr double window_width = scene::canvas_width;
constexpr double window_height = 168 * scene::classic_viewport.pixel_aspect;

constexpr double closest_scale = 6;
constexpr double first_scale_over_whole = 1 / 0.7;
constexpr double zoom_per_tic = 1.04;
constexpr double pan_per_tic = 6;

Fixed to_fixed(double value) { return {static_cast<std::int32_t>(std::clamp(value * (1_fx).raw, -2e9, 2e9))}; }

Box bounds_of(const formats::doom::Map& map) {
  Box box{.top = Fixed::lowest(), .bottom = Fixed::highest(), .left = Fixed::highest(), .right = Fixed::lowest()};
  for (const auto [x, y] : map.vertices) {
    box = {std::max(box.top, y), std::min(box.bottom, y), std::min(box.left, x), std::max(box.right, x)};
  }
  return box;
}

MapCamera camera_showing(const Box& box) {
  constexpr double margin = 64;
  const double width = box.right.to_double() - box.left.to_double() + margin;
  const double height = box.top.to_double() - box.bottom.to_double() + margin;
  return {{{std::midpoint(box.left.raw, box.right.raw)}, {std::midpoint(box.bottom.raw, box.top.raw)}},
          to_fixed(std::min(window_width / width, window_height / height))};
}

// From -1 to 1, whatever was asked.
double push(float amount) { return std::isfinite(amount) ? std::clamp(amount, -1.0F, 1.0F) : 0; }

}  // namespace

void Automap::enter(const Level& level) {
  bounds_ = bounds_of(level.layout->map);
  whole_map_ = camera_showing(bounds_);
  chart_ = {.follows = chart_.follows,
            .grid = chart_.grid,
            .revealed = level.mode.is_deathmatch() ? Revealed::Nothing : chart_.revealed,
            .camera = {whole_map_.centre, to_fixed(whole_map_.scale.to_double() * first_scale_over_whole)},
            .lines_seen = std::vector<std::uint8_t>(level.layout->map.lines.size())};
  keep_in_bounds();
  camera_before_ = camera_settled_ = chart_.camera;
}

void Automap::reveal_more() {
  chart_.revealed = static_cast<Revealed>((static_cast<int>(chart_.revealed) + 1) % static_cast<int>(Revealed::Count));
}

MapNews Automap::steer(game::Controls& controls, Point player) {
  if (chart_.follows || !chart_.open) chart_.camera.centre = camera_settled_.centre = player;
  if (controls.pressed.has(Button::Map)) chart_.open = !chart_.open;
  if (!chart_.open) return MapNews::None;
  const MapNews news = take_presses(controls.pressed);
  move_camera(controls);
  return news;
}

MapNews Automap::take_presses(Flags<Button> pressed) {
  MapNews news = MapNews::None;
  if (pressed.has(Button::MapOverview)) chart_.overview = !chart_.overview;
  if (pressed.has(Button::MapFollow)) {
    chart_.follows = !chart_.follows;
    news = chart_.follows ? MapNews::FollowOn : MapNews::FollowOff;
  }
  if (pressed.has(Button::MapGrid)) {
    chart_.grid = !chart_.grid;
    news = chart_.grid ? MapNews::GridOn : MapNews::GridOff;
  }
  if (pressed.has(Button::MapMark)) {
    chart_.marks[chart_.next_mark] = chart_.camera.centre;
    chart_.next_mark = (chart_.next_mark + 1) % Chart::most_marks;
    news = MapNews::Marked;
  }
  if (pressed.has(Button::MapClearMarks)) {
    chart_.marks = {};
    chart_.next_mark = 0;
    news = MapNews::MarksCleared;
  }
  return news;
}

void Automap::move_camera(game::Controls& controls) {
  const auto is_down = [&](Button button) { return controls.held.has(button) || controls.pressed.has(button); };
  const int zoom = (is_down(Button::MapZoomIn) ? 1 : 0) - (is_down(Button::MapZoomOut) ? 1 : 0);
  double east = 0;
  double north = 0;
  if (!chart_.follows) {
    east = push(std::exchange(controls.right, 0) - std::exchange(controls.turn_left, 0));
    north = push(std::exchange(controls.forward, 0));
  }
  if (zoom == 0 && east == 0 && north == 0) return;

  chart_.overview = false;
  auto& [centre, scale] = chart_.camera;
  const double step = pan_per_tic / scale.to_double();
  centre = {to_fixed(centre.x.to_double() + east * step), to_fixed(centre.y.to_double() + north * step)};
  scale = to_fixed(scale.to_double() * std::pow(zoom_per_tic, zoom));
  keep_in_bounds();
}

void Automap::keep_in_bounds() {
  auto& [centre, scale] = chart_.camera;
  centre = {std::clamp(centre.x, bounds_.left, bounds_.right), std::clamp(centre.y, bounds_.bottom, bounds_.top)};
  scale = std::clamp(scale, whole_map_.scale, to_fixed(closest_scale));
}

void Automap::observe() { camera_before_ = std::exchange(camera_settled_, chart_.camera); }

MapCamera Automap::camera(const Moment& moment, Point player) const {
  if (chart_.overview) return whole_map_;
  return {chart_.follows ? player : moment.between(camera_before_.centre, chart_.camera.centre),
          moment.between(camera_before_.scale, chart_.camera.scale)};
}

void Automap::restore(ArchiveReader& archive) {
  Chart saved;
  archive(saved);
  archive.require(saved.lines_seen.size() == chart_.lines_seen.size(), "its automap is of another level");
  archive.require(saved.next_mark < Chart::most_marks, "a value is out of range");
  chart_ = std::move(saved);
  keep_in_bounds();
  camera_before_ = camera_settled_ = chart_.camera;
}

}  // namespace mesquite::games::sector::inline view
