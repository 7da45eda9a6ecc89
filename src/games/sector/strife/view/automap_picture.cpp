#include "games/sector/strife/view/automap_picture.hpp"

#include <fmt/core.h>

#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/view/map_plotter.hpp"

namespace mesquite::games::sector::strife::view {
namespace {

namespace colour {
constexpr std::uint8_t background = 240;
constexpr std::uint8_t wall = 5;
constexpr std::uint8_t way_out = 243;
constexpr std::uint8_t teleporter = 13;
constexpr std::uint8_t floor_step = 122;
constexpr std::uint8_t ceiling_step = 116;
constexpr std::uint8_t level_ground = 16;
constexpr std::uint8_t unvisited = 19;
constexpr std::uint8_t grid = 26;
constexpr std::uint8_t player = 224;
constexpr std::uint8_t enemy = 235;
constexpr std::uint8_t item = 227;
constexpr std::uint8_t thing = 233;
}  // namespace colour

// Its whole plan is known from the start.
constexpr int fortress_offices = 15;

std::optional<std::uint8_t> colour_of_line(const Chart& chart, const World& world, LineId line) {
  const bool has_plan = world.player().powers[Power::Map] != 0 || world.place.map == fortress_offices;
  const Charted charted = how_charted(chart, world, line, has_plan);
  if (charted != Charted::Seen) return charted == Charted::No ? std::nullopt : std::optional(colour::unvisited);
  const Wall& wall = world.wall(line);
  const int special = world.line_specials[line];
  if (special == 145 || special == 186) return colour::way_out;
  if (!wall.back || wall.flags.has(LineFlag::Secret)) return colour::wall;
  if (special == 39) return colour::teleporter;
  if (world.sectors[wall.front].floor != world.sectors[wall.back].floor) return colour::floor_step;
  if (world.sectors[wall.front].ceiling != world.sectors[wall.back].ceiling) return colour::ceiling_step;
  return chart.revealed != Revealed::Nothing ? std::optional(colour::level_ground) : std::nullopt;
}

void plot_things(MapPlotter& plotter, const World& world, const Moment& moment) {
  world.for_each_actor([&](const Actor& actor) {
    if (actor.player || actor.has(ActorFlag::Invisible)) return;
    const std::uint8_t standing = actor.has(ActorFlag::CountsAsKill) ? colour::enemy : colour::thing;
    const bool is_small = actor.flags.has_any({ActorFlag::Missile, ActorFlag::Pickup});
    const Pose pose = moment.pose(actor);
    plotter.figure(map_triangle, pose.position, pose.angle, is_small ? colour::item : standing);
  });
}

}  // namespace

void draw_automap(Canvas& canvas, const scene::Area& area, const Automap& automap, const Lettering& lettering,
                  const World& world, const Moment& moment, Angle facing) {
  const Chart& chart = automap.chart();
  const Point position = moment.pose(world.body()).position;
  MapPlotter plotter(canvas, area, automap.camera(moment, position));
  canvas.add(scene::Fill{area, colour::background});
  if (chart.grid) plotter.grid(world.grid.origin, colour::grid);
  plotter.walls(world, [&](LineId line) { return colour_of_line(chart, world, line); });
  if (chart.revealed == Revealed::LinesAndThings || world.player().powers[Power::Scanner] != 0)
    plot_things(plotter, world, moment);
  plotter.player(position, facing, colour::player);
  plotter.marks(chart, lettering.yellow_digits.digits, colour::player);
  // The teaser counts its own areas from 1.
  const int map = world.place.map;
  const int number = map >= first_teaser_map && map < first_teaser_map + 3 ? map - first_teaser_map + 1 : map;
  lettering.plain.write(canvas, fmt::format("Area {}: {}", number, area_name(map)), area.left + 2, area.bottom - 18,
                        {.room = area.right - area.left - 4});
}

}  // namespace mesquite::games::sector::strife::view
