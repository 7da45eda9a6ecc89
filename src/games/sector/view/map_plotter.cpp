#include "games/sector/view/map_plotter.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::sector::inline view {

Charted how_charted(const Chart& chart, const Level& level, LineId line, bool has_whole_map) {
  if (chart.revealed != Revealed::Nothing) return Charted::Seen;
  const Wall& wall = level.wall(line);
  if (wall.flags.has(LineFlag::NeverOnMap)) return Charted::No;
  if (chart.lines_seen[line.index] != 0 || wall.flags.has(LineFlag::AlreadyOnMap)) return Charted::Seen;
  return has_whole_map ? Charted::Unvisited : Charted::No;
}

MapPlotter::MapPlotter(Canvas& canvas, const scene::Area& area, const MapCamera& camera, float nib)
    : canvas_(canvas),
      area_(area),
      nib_(nib),
      centre_(spot_of(camera.centre)),
      x_scale_(camera.scale.to_double()),
      y_scale_(x_scale_ / scene::classic_viewport.pixel_aspect) {}

void MapPlotter::line(MapSpot from, MapSpot to, std::uint8_t colour) {
  const MapSpot a = on_canvas(from);
  const MapSpot b = on_canvas(to);
  if (std::max(a.x, b.x) < area_.left || std::min(a.x, b.x) > area_.right) return;
  if (std::max(a.y, b.y) < area_.top || std::min(a.y, b.y) > area_.bottom) return;
  canvas_.add(scene::Stroke{a.x, a.y, b.x, b.y, colour, area_, nib_});
}

void MapPlotter::figure(std::span<const Dash> dashes, Point position, Angle angle, std::uint8_t colour, float size) {
  const MapSpot origin = spot_of(position);
  const MapSpot unit = spot_of(polar(1_fx, angle));
  const MapSpot ahead{unit.x * size, unit.y * size};
  const auto place = [&](MapSpot spot) {
    return MapSpot{origin.x + spot.x * ahead.x - spot.y * ahead.y, origin.y + spot.x * ahead.y + spot.y * ahead.x};
  };
  for (const auto [from, to] : dashes) line(place(from), place(to), colour);
}

void MapPlotter::player(Point position, Angle angle, std::uint8_t colour, std::span<const Dash> dashes) {
  constexpr float least_scale = 0.25F;
  figure(dashes, position, angle, colour, std::max(least_scale / x_scale_, 1.0F));
}

void MapPlotter::grid(Point corner, std::uint8_t colour) {
  constexpr float side = 128;
  if (side * y_scale_ < 2 * canvas_.pixel()) return;
  const MapSpot origin = spot_of(corner);
  const MapSpot reach{(area_.right - area_.left) / 2 / x_scale_, (area_.bottom - area_.top) / 2 / y_scale_};
  const MapSpot low{centre_.x - reach.x, centre_.y - reach.y};
  const MapSpot high{centre_.x + reach.x, centre_.y + reach.y};
  for (int column = std::ceil((low.x - origin.x) / side); origin.x + column * side < high.x; ++column) {
    line({origin.x + column * side, low.y}, {origin.x + column * side, high.y}, colour);
  }
  for (int row = std::ceil((low.y - origin.y) / side); origin.y + row * side < high.y; ++row) {
    line({low.x, origin.y + row * side}, {high.x, origin.y + row * side}, colour);
  }
}

void MapPlotter::marks(const Chart& chart, std::span<const Picture* const, Chart::most_marks> pictures,
                       std::uint8_t dot) {
  if (!chart.follows && !chart.overview) {
    const auto [x, y] = on_canvas(centre_);
    canvas_.add(scene::Fill{{x, y, x + 1, y + 1}, dot});
  }
  for (std::size_t i = 0; i < chart.marks.size(); ++i) {
    if (!chart.marks[i]) continue;
    const auto [x, y] = on_canvas(spot_of(*chart.marks[i]));
    canvas_.stamp({.picture = pictures[i], .x = x, .y = y, .clip = area_});
  }
}

}  // namespace mesquite::games::sector::inline view
