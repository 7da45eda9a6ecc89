#include "games/sector/doom/view/automap_picture.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include <fmt/format.h>

namespace mesquite::games::sector::doom::view {
namespace {

namespace colour {
constexpr std::uint8_t wall = 176;
constexpr std::uint8_t teleporter = 184;
constexpr std::uint8_t floor_step = 64;
constexpr std::uint8_t ceiling_step = 231;
constexpr std::uint8_t level_ground = 96;
constexpr std::uint8_t unvisited = 99;
constexpr std::uint8_t grid = 104;
constexpr std::uint8_t thing = 112;
constexpr std::uint8_t lone_player = 209;
constexpr std::uint8_t invisible_player = 246;
constexpr std::array<std::uint8_t, max_players> players{112, 96, 64, 176};
}  // namespace colour

constexpr int teleporter_special = 39;

struct Spot {
  float x;
  float y;
};

Spot spot_of(Point point) { return {static_cast<float>(point.x.to_double()), static_cast<float>(point.y.to_double())}; }

// Figures point east, in map units.
struct Dash {
  Spot from;
  Spot to;
};
constexpr Dash arrow[] = {{{-16, 0}, {18, 0}},   {{18, 0}, {9, 5}},    {{18, 0}, {9, -5}},   {{-16, 0}, {-21, 5}},
                          {{-16, 0}, {-21, -5}}, {{-11, 0}, {-16, 5}}, {{-11, 0}, {-16, -5}}};
constexpr Dash triangle[] = {{{-8, -11}, {16, 0}}, {{16, 0}, {-8, 11}}, {{-8, 11}, {-8, -11}}};

// Draws in the map's coordinates.
class Plotter {
 public:
  Plotter(Canvas& canvas, const scene::Area& area, const MapCamera& camera)
      : canvas_(canvas),
        area_(area),
        centre_(spot_of(camera.centre)),
        x_scale_(camera.scale.to_double()),
        y_scale_(x_scale_ / scene::classic_viewport.pixel_aspect) {}

  Spot on_canvas(Spot spot) const {
    return {(area_.left + area_.right) / 2 + (spot.x - centre_.x) * x_scale_,
            (area_.top + area_.bottom) / 2 - (spot.y - centre_.y) * y_scale_};
  }

  void line(Spot from, Spot to, std::uint8_t colour) {
    const Spot a = on_canvas(from);
    const Spot b = on_canvas(to);
    if (std::max(a.x, b.x) < area_.left || std::min(a.x, b.x) > area_.right) return;
    if (std::max(a.y, b.y) < area_.top || std::min(a.y, b.y) > area_.bottom) return;
    canvas_.add(scene::Stroke{a.x, a.y, b.x, b.y, colour, area_});
  }

  void figure(std::span<const Dash> dashes, Point position, Angle angle, std::uint8_t colour, float size = 1) {
    const Spot origin = spot_of(position);
    const Spot unit = spot_of(polar(1_fx, angle));
    const Spot ahead{unit.x * size, unit.y * size};
    const auto place = [&](Spot spot) {
      return Spot{origin.x + spot.x * ahead.x - spot.y * ahead.y, origin.y + spot.x * ahead.y + spot.y * ahead.x};
    };
    for (const auto [from, to] : dashes) line(place(from), place(to), colour);
  }

  // However far out the map is zoomed, it stays large enough to show which way it points.
  void player(Point position, Angle angle, std::uint8_t colour) {
    constexpr float least_scale = 0.25F;
    figure(arrow, position, angle, colour, std::max(least_scale / x_scale_, 1.0F));
  }

  // The blockmap's squares, unless they would run together.
  void grid(Point corner) {
    constexpr float side = 128;
    if (side * y_scale_ < 2 * canvas_.pixel()) return;
    const Spot origin = spot_of(corner);
    const Spot reach{(area_.right - area_.left) / 2 / x_scale_, (area_.bottom - area_.top) / 2 / y_scale_};
    const Spot low{centre_.x - reach.x, centre_.y - reach.y};
    const Spot high{centre_.x + reach.x, centre_.y + reach.y};
    for (int column = std::ceil((low.x - origin.x) / side); origin.x + column * side < high.x; ++column) {
      line({origin.x + column * side, low.y}, {origin.x + column * side, high.y}, colour::grid);
    }
    for (int row = std::ceil((low.y - origin.y) / side); origin.y + row * side < high.y; ++row) {
      line({low.x, origin.y + row * side}, {high.x, origin.y + row * side}, colour::grid);
    }
  }

 private:
  Canvas& canvas_;
  scene::Area area_;
  Spot centre_;
  float x_scale_;
  float y_scale_;
};

std::optional<std::uint8_t> colour_of_line(const Chart& chart, const Level& level, const Player& viewer, LineId line) {
  const Wall& wall = level.wall(line);
  const bool cheating = chart.revealed != Revealed::Nothing;
  if (!cheating) {
    if (wall.flags.has(LineFlag::NeverOnMap)) return std::nullopt;
    if (chart.lines_seen[line.index] == 0 && !wall.flags.has(LineFlag::AlreadyOnMap)) {
      return viewer.powers[Power::ComputerMap] != 0 ? std::optional(colour::unvisited) : std::nullopt;
    }
  }
  if (!wall.back) return colour::wall;
  if (level.line_specials[line] == teleporter_special) return colour::teleporter;
  if (wall.flags.has(LineFlag::Secret)) return colour::wall;
  const Sector& front = level.sectors[wall.front];
  const Sector& back = level.sectors[wall.back];
  if (front.floor != back.floor) return colour::floor_step;
  if (front.ceiling != back.ceiling) return colour::ceiling_step;
  return cheating ? std::optional(colour::level_ground) : std::nullopt;
}

void plot_lines(Plotter& plotter, const Chart& chart, const Level& level, const Player& viewer) {
  for (const Wall& wall : level.layout->walls) {
    if (const auto colour = colour_of_line(chart, level, viewer, level.layout->walls.id_of(wall))) {
      plotter.line(spot_of(wall.segment.start), spot_of(wall.segment.end()), *colour);
    }
  }
}

std::uint8_t colour_of_player(const Level& level, const Player& player) {
  if (!level.mode.networked) return colour::lone_player;
  return player.powers[Power::Invisibility] != 0 ? colour::invisible_player
                                                 : colour::players[level.id_of(player).index];
}

void plot_others(Plotter& plotter, const Chart& chart, const Level& level, const Player& viewer, const Moment& moment) {
  level.for_each_actor([&](const Actor& actor) {
    if (actor.id == viewer.body || actor.has(ActorFlag::Invisible)) return;
    const Pose pose = moment.pose(actor);
    if (actor.player && level.players[actor.player].body == actor.id && !level.mode.is_deathmatch()) {
      plotter.player(pose.position, pose.angle, colour_of_player(level, level.players[actor.player]));
    } else if (chart.revealed == Revealed::LinesAndThings) {
      plotter.figure(triangle, pose.position, pose.angle, colour::thing);
    }
  });
}

}  // namespace

std::string map_title(const Content& content, PlaceInCampaign place) {
  const Name8 lump = content.map_name(place);
  const Campaign campaign = content.edition().campaign;
  const char* const series = campaign == Campaign::Tnt ? "T" : campaign == Campaign::Plutonia ? "P" : "";
  const std::string key = content.edition().has_episodes() ? fmt::format("HUSTR_{}", lump.text())
                                                           : fmt::format("{}HUSTR_{}", series, place.map);
  const std::string_view title = content.tables().texts[key];
  return std::string(title.empty() ? lump.text() : title);
}

void AutomapPicture::draw(Canvas& canvas, const scene::Area& area, const Automap& automap, const Level& level,
                          const Player& viewer, const Moment& moment, Angle facing) const {
  const Chart& chart = automap.chart();
  const Point position = moment.pose(level.body_of(viewer)).position;
  const MapCamera camera = automap.camera(moment, position);
  Plotter plotter(canvas, area, camera);

  canvas.add(scene::Fill{area, black});
  if (chart.grid) plotter.grid(level.grid.origin);
  plot_lines(plotter, chart, level, viewer);
  plot_others(plotter, chart, level, viewer, moment);
  plotter.player(position, facing, colour_of_player(level, viewer));
  if (!chart.follows && !chart.overview) {
    const auto [x, y] = plotter.on_canvas(spot_of(camera.centre));
    canvas.add(scene::Fill{{x, y, x + 1, y + 1}, colour::level_ground});
  }
  for (std::size_t i = 0; i < chart.marks.size(); ++i) {
    if (!chart.marks[i]) continue;
    const auto [x, y] = plotter.on_canvas(spot_of(*chart.marks[i]));
    canvas.stamp({.picture = mark_numbers_[i], .x = x, .y = y, .clip = area});
  }
  draw_legend(canvas, area, level, viewer);
}

void AutomapPicture::draw_legend(Canvas& canvas, const scene::Area& area, const Level& level,
                                 const Player& viewer) const {
  const float y = area.bottom - 8;
  font_.write(canvas, title_, area.left, y, {.room = area.right - area.left});

  const int seconds = level.time / tics_per_second;
  fmt::memory_buffer figures;
  fmt::format_to(fmt::appender(figures), "K {}/{}  I {}/{}  S {}/{}  {}:{:02}", viewer.score.kills, level.totals.kills,
                 viewer.score.items, level.totals.items, viewer.score.secrets, level.totals.secrets, seconds / 60,
                 seconds % 60);
  font_.write(canvas, {figures.data(), figures.size()}, area.left, y - Font::line_height, {.ink = Ink::Grey});
}

}  // namespace mesquite::games::sector::doom::view
