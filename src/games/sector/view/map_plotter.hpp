// Draws on the automap in the level's coordinates, and in true proportion. Each game chooses its colours and figures.
#pragma once

#include <span>

#include "games/sector/view/automap.hpp"
#include "games/sector/view/canvas.hpp"

namespace mesquite::games::sector::inline view {

struct MapSpot {
  float x;
  float y;
};

inline MapSpot spot_of(Point point) {
  return {static_cast<float>(point.x.to_double()), static_cast<float>(point.y.to_double())};
}

// Figures point east, in map units.
struct Dash {
  MapSpot from;
  MapSpot to;
};
inline constexpr Dash map_arrow[] = {{{-16, 0}, {18, 0}},  {{18, 0}, {9, 5}},     {{18, 0}, {9, -5}},
                                     {{-16, 0}, {-21, 5}}, {{-16, 0}, {-21, -5}}, {{-11, 0}, {-16, 5}},
                                     {{-11, 0}, {-16, -5}}};
inline constexpr Dash map_triangle[] = {{{-8, -11}, {16, 0}}, {{16, 0}, {-8, 11}}, {{-8, 11}, {-8, -11}}};

// How a line comes to be on the map, if it is.
enum class Charted : std::uint8_t { No, Unvisited, Seen };
Charted how_charted(const Chart& chart, const Level& level, LineId line, bool has_whole_map);

class MapPlotter {
 public:
  // `nib` is the width of its lines.
  MapPlotter(Canvas& canvas, const scene::Area& area, const MapCamera& camera, float nib = scene::Stroke{}.width);

  MapSpot on_canvas(MapSpot spot) const {
    return {(area_.left + area_.right) / 2 + (spot.x - centre_.x) * x_scale_,
            (area_.top + area_.bottom) / 2 - (spot.y - centre_.y) * y_scale_};
  }

  void line(MapSpot from, MapSpot to, std::uint8_t colour);
  // `colour_of(line)` gives an optional colour.
  void walls(const Level& level, auto&& colour_of) {
    for (std::size_t index = 0; index < level.layout->walls.size(); ++index) {
      if (const auto colour = colour_of(LineId(index))) {
        const Wall& wall = level.wall(LineId(index));
        line(spot_of(wall.segment.start), spot_of(wall.segment.end()), *colour);
      }
    }
  }
  void figure(std::span<const Dash> dashes, Point position, Angle angle, std::uint8_t colour, float size = 1);
  // However far out the map is zoomed, it stays large enough to show which way it points.
  void player(Point position, Angle angle, std::uint8_t colour, std::span<const Dash> dashes = map_arrow);
  // The viewer's allies, each by `plot_ally(player, pose)`, and for one who has cheated, all other things.
  void others(const Chart& chart, const Level& level, const Player& viewer, const Moment& moment,
              std::uint8_t thing_colour, auto&& plot_ally) {
    level.for_each_actor([&](const Actor& actor) {
      if (actor.id == viewer.body || actor.has(ActorFlag::Invisible)) return;
      const Pose pose = moment.pose(actor);
      if (actor.player && level.players[actor.player].body == actor.id && !level.mode.is_deathmatch()) {
        plot_ally(level.players[actor.player], pose);
      } else if (chart.revealed == Revealed::LinesAndThings) {
        figure(map_triangle, pose.position, pose.angle, thing_colour);
      }
    });
  }
  // The blockmap's squares, unless they would run together.
  void grid(Point corner, std::uint8_t colour);
  // The marks, each with its own picture, and a dot at the middle of a map that is being moved about.
  void marks(const Chart& chart, std::span<const Picture* const, Chart::most_marks> pictures, std::uint8_t dot);

 private:
  Canvas& canvas_;
  scene::Area area_;
  float nib_;
  MapSpot centre_;
  float x_scale_;
  float y_scale_;
};

}  // namespace mesquite::games::sector::inline view
