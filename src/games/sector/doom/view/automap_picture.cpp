#include "games/sector/doom/view/automap_picture.hpp"

#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "games/sector/view/map_plotter.hpp"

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

std::optional<std::uint8_t> colour_of_line(const Chart& chart, const Level& level, const Player& viewer, LineId line) {
  const Wall& wall = level.wall(line);
  const bool cheating = chart.revealed != Revealed::Nothing;
  const Charted charted = how_charted(chart, level, line, viewer.powers[Power::ComputerMap] != 0);
  if (charted == Charted::No) return std::nullopt;
  if (charted == Charted::Unvisited) return colour::unvisited;
  if (!wall.back) return colour::wall;
  if (level.line_specials[line] == teleporter_special) return colour::teleporter;
  if (wall.flags.has(LineFlag::Secret)) return colour::wall;
  const Sector& front = level.sectors[wall.front];
  const Sector& back = level.sectors[wall.back];
  if (front.floor != back.floor) return colour::floor_step;
  if (front.ceiling != back.ceiling) return colour::ceiling_step;
  return cheating ? std::optional(colour::level_ground) : std::nullopt;
}

std::uint8_t colour_of_player(const Level& level, const Player& player) {
  if (!level.mode.networked) return colour::lone_player;
  return player.powers[Power::Invisibility] != 0 ? colour::invisible_player
                                                 : colour::players[level.id_of(player).index];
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
  MapPlotter plotter(canvas, area, camera);

  canvas.add(scene::Fill{area, black});
  if (chart.grid) plotter.grid(level.grid.origin, colour::grid);
  plotter.walls(level, [&](LineId line) { return colour_of_line(chart, level, viewer, line); });
  plotter.others(chart, level, viewer, moment, colour::thing, [&](const Player& ally, const Pose& pose) {
    plotter.player(pose.position, pose.angle, colour_of_player(level, ally));
  });
  plotter.player(position, facing, colour_of_player(level, viewer));
  plotter.marks(chart, mark_numbers_, colour::level_ground);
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
  font_.write(canvas, {figures.data(), figures.size()}, area.left, y - line_height, {.ink = Ink::Grey});
}

}  // namespace mesquite::games::sector::doom::view
