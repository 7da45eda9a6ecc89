#include "games/sector/raven/view/parchment.hpp"

namespace mesquite::games::sector::raven::view {
namespace {

namespace ink {
constexpr std::uint8_t parchment = 103;
constexpr std::uint8_t level_ground = 40;
constexpr std::uint8_t unvisited = 43;
constexpr std::uint8_t thing = 8;
constexpr std::uint8_t lone_player = 32;
}  // namespace ink

constexpr Dash sword[] = {{{-14, 2}, {18, 0}},   {{-14, -2}, {18, 0}}, {{-14, 0}, {0, 0}},     {{-14, -5}, {-14, 5}},
                          {{-16, -5}, {-16, 5}}, {{-23, 2}, {-16, 2}}, {{-23, -2}, {-16, -2}}, {{-23, -2}, {-23, 2}}};

std::optional<std::uint8_t> ink_of_line(const MapLegend& legend, const MapScene& shown, LineId line) {
  const Chart& chart = shown.automap.chart();
  const Charted charted = how_charted(chart, shown.level, line, legend.has_whole_map());
  if (charted == Charted::No) return std::nullopt;
  if (charted == Charted::Unvisited) return ink::unvisited;
  const bool cheating = chart.revealed != Revealed::Nothing;
  const Wall& wall = shown.level.wall(line);
  const WallInks inks = legend.wall_inks();
  if (!wall.back) return inks.wall;
  if (wall.flags.has(LineFlag::Secret)) return cheating ? black : inks.wall;
  if (const auto special = legend.ink_of_special(shown.level.line_specials[line])) return special;
  const Sector& front = shown.level.sectors[wall.front];
  const Sector& back = shown.level.sectors[wall.back];
  if (front.floor != back.floor) return inks.floor_step;
  if (front.ceiling != back.ceiling) return inks.ceiling_step;
  return cheating ? std::optional(ink::level_ground) : std::nullopt;
}

}  // namespace

void draw_parchment_map(Canvas& canvas, const scene::Area& area, const Gallery& gallery, const MapLegend& legend,
                        const MapScene& shown) {
  const auto& [automap, level, viewer, moment, facing] = shown;
  const Point position = moment.pose(level.body_of(viewer)).position;
  constexpr float nib = 0.75F;  // A fine line is lost in the parchment's grain.
  MapPlotter plotter(canvas, area, automap.camera(moment, position), nib);

  canvas.add(scene::Fill{area, ink::parchment});
  if (const Picture* page = gallery.page("AUTOPAGE")) canvas.tile(area, page);
  if (automap.chart().grid) plotter.grid(level.grid.origin, ink::level_ground);
  plotter.walls(level, [&](LineId line) { return ink_of_line(legend, shown, line); });
  legend.plot_extras(plotter);
  plotter.others(automap.chart(), level, viewer, moment, ink::thing, [&](const Player& ally, const Pose& pose) {
    plotter.player(pose.position, pose.angle, legend.ink_of_player(ally), sword);
  });
  plotter.player(position, facing, level.mode.networked ? legend.ink_of_player(viewer) : ink::lone_player, sword);
  plotter.marks(automap.chart(), gallery.numerals("SMALLIN", 0).digits, ink::level_ground);
}

}  // namespace mesquite::games::sector::raven::view
