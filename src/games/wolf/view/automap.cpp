#include "games/wolf/view/automap.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "games/wolf/campaign.hpp"

namespace mesquite::games::wolf::view {
namespace {

constexpr std::uint8_t floor_shade = 0x1d;
constexpr std::uint8_t grid_shade = 0x1e;
constexpr std::uint8_t green = 0x62;
constexpr std::uint8_t cyan = 0x78;
constexpr std::uint8_t red = 0x20;

// From tiles to the canvas, whose units are taller than they are wide.
class Plan {
 public:
  Plan(Canvas& canvas, scene::Area area, TilePoint centre, float tile_width)
      : canvas_(canvas),
        area_(area),
        centre_(centre),
        width_(tile_width),
        height_(tile_width / scene::classic_viewport.pixel_aspect) {}

  // Within one tile, by parts of it.
  void fill(TileSpot spot, scene::Area part, std::uint8_t colour) {
    const scene::Area area{std::max(x_of(spot.x + part.left), area_.left), std::max(y_of(spot.y + part.top), area_.top),
                           std::min(x_of(spot.x + part.right), area_.right),
                           std::min(y_of(spot.y + part.bottom), area_.bottom)};
    if (area.left < area.right && area.top < area.bottom) canvas_.fill(area, colour);
  }

  void stamp(TileSpot spot, const formats::Picture* sprite) {
    canvas_.add(scene::Stamp{.picture = sprite,
                             .x = x_of(spot.x - 0.35),
                             .y = y_of(spot.y - 1.2),
                             .scale = 1.7F * width_ / formats::wolf::texture_side,
                             .clip = area_});
  }

  void line(double x0, double y0, double x1, double y1, std::uint8_t colour) {
    canvas_.add(scene::Stroke{x_of(x0) - 0.5F, y_of(y0) - 0.5F, x_of(x1) - 0.5F, y_of(y1) - 0.5F, colour, area_});
  }

  void arrow(TilePoint at, double degrees) {
    const auto corner = [&](double turn) {
      const double radians = (degrees + turn) * std::numbers::pi / 180;
      const double size = std::max(0.5F, 3 / width_);
      return std::pair(at.x.to_double() + size * std::cos(radians), at.y.to_double() - size * std::sin(radians));
    };
    for (const double side : {-140, 140})
      line(corner(0).first, corner(0).second, corner(side).first, corner(side).second, colours::white);
  }

 private:
  float x_of(double x) const { return (area_.left + area_.right) / 2 + (x - centre_.x.to_double()) * width_; }
  float y_of(double y) const { return (area_.top + area_.bottom) / 2 + (y - centre_.y.to_double()) * height_; }

  Canvas& canvas_;
  scene::Area area_;
  TilePoint centre_;
  float width_;
  float height_;
};

constexpr scene::Area whole_tile{0, 0, 1, 1};

// The commonest colour in some of its columns.
std::uint8_t colour_of(const scene::TileArt& art, scene::Tile wall) {
  const ByteSpan texels = art.wall(2 * (wall.number() - 1));
  std::array<int, 256> counts{};
  for (std::size_t i = 0; i < texels.size(); i += 13) ++counts[texels[i]];
  counts[colours::black] = counts[floor_shade] = counts[grid_shade] = counts[0x1f] = counts[0x1c] = 0;
  return std::ranges::max_element(counts) - counts.begin();
}

void draw_door(Plan& plan, const Door& door, std::uint16_t gap) {
  const std::uint8_t colour = door.lock == Door::Lock::Gold     ? colours::yellow
                              : door.lock == Door::Lock::Silver ? colours::white
                              : door.lock == Door::Lock::Lift   ? green
                                                                : cyan;
  const float open = std::min(gap / 65535.0F, 0.8F);
  plan.fill(door.spot, whole_tile, floor_shade);
  plan.fill(door.spot, door.faces_east_and_west ? scene::Area{0.3F, open, 0.7F, 1} : scene::Area{open, 0.3F, 1, 0.7F},
            colour);
}

void draw_totals(Canvas& canvas, const Level& level, scene::Area area) {
  const auto& [ticks, kills, secrets, treasures] = level.stats;
  const int seconds = ticks / ticks_per_second;
  canvas.write_with_shadow(fmt::format("{}  Kills {}/{}  Secrets {}/{}  Treasure {}/{}  {}:{:02}",
                                       floor_name(*level.edition, level.floor), kills.found, kills.total, secrets.found,
                                       secrets.total, treasures.found, treasures.total, seconds / 60, seconds % 60),
                           area.left + 2, area.bottom - 11, {});
}

}  // namespace

void Automap::observe(const Level& level) {
  const auto in_view = level.in_view.values;  // A copy cannot overlap, so the loop is vectorised.
  for (std::size_t i = 0; i < in_view.size(); ++i) seen_.values[i] |= in_view[i];
  seen_[level.player.spot] = 1;
}

void Automap::steer(game::Controls& controls, const Level& level) {
  using enum game::Button;
  is_open_ ^= controls.pressed.has(Map);
  if (!is_open_) return;
  shows_all_ ^= controls.pressed.has(MapOverview);
  shows_grid_ ^= controls.pressed.has(MapGrid);
  const float seconds = static_cast<float>(level.ticks_per_frame()) / ticks_per_second;
  const int zoom = (controls.held.has(MapZoomIn) ? 1 : 0) - (controls.held.has(MapZoomOut) ? 1 : 0);
  tile_width_ = std::clamp(tile_width_ * std::exp2(2 * seconds * zoom), 2.5F, 32.0F);
  if (controls.pressed.has(MapFollow)) centre_ = centre_ ? std::nullopt : std::optional(level.player.position);
  if (controls.pressed.has(MapMark)) marked_[centre_.value_or(level.player.position).spot()] = true;
  if (controls.pressed.has(MapClearMarks)) marked_ = {};
  if (!centre_) return;

  const auto panned = [&](Fixed from, float axis) {
    const float tiles = std::isnan(axis) ? 0 : std::clamp(axis, -1.0F, 1.0F) * 160 * seconds / tile_width_;
    return std::clamp(from + Fixed{static_cast<std::int32_t>(tiles * (1_fx).raw)}, Fixed{},
                      Fixed::from_int(scene::grid_side));
  };
  centre_ = {panned(centre_->x, controls.right - controls.turn_left), panned(centre_->y, -controls.forward)};
  controls.forward = controls.right = controls.turn_left = 0;
}

bool Automap::is_beside_seen(TileSpot spot) const {
  return std::ranges::any_of(
      std::array{Direction::East, Direction::North, Direction::West, Direction::South},
      [&](Direction side) { return is_on_grid(spot + step_of(side)) && seen_[spot + step_of(side)] != 0; });
}

void Automap::draw(Canvas& canvas, const Level& level, scene::Area area, TilePoint player, double degrees) const {
  constexpr TilePoint middle{Fixed::from_int(scene::grid_side / 2), Fixed::from_int(scene::grid_side / 2)};
  const scene::TileArt& art = canvas.assets().art();
  canvas.fill(area, colours::black);
  Plan plan(canvas, area, shows_all_ ? middle : centre_.value_or(player), shows_all_ ? 2.75F : tile_width_);
  std::array<std::optional<std::uint8_t>, 64> wall_colours;
  for (int index = 0; index < scene::grid_side * scene::grid_side; ++index) {
    const TileSpot spot{index / scene::grid_side, index % scene::grid_side};
    const scene::Tile tile = level.grid.tiles[spot];
    if (tile.is_open()) {
      if (seen_[spot] != 0) plan.fill(spot, whole_tile, floor_shade);
    } else if (is_beside_seen(spot)) {
      if (tile.is_door()) {
        draw_door(plan, level.doors[tile.number()], level.grid.door_gaps[tile.number()]);
      } else {
        std::optional<std::uint8_t>& colour = wall_colours[tile.number()];
        if (!colour) colour = colour_of(art, tile);
        plan.fill(spot, whole_tile, *colour);
      }
    }
    if (marked_[spot]) plan.fill(spot, {0.25F, 0.25F, 0.75F, 0.75F}, red);
  }
  for (int line = 0; shows_grid_ && line <= scene::grid_side; ++line) {
    plan.line(line, 0, line, scene::grid_side, grid_shade);
    plan.line(0, line, scene::grid_side, line, grid_shade);
  }
  for (const Item& item : level.items) {
    if (is_pickup(item.kind) && seen_[item.spot] != 0) plan.stamp(item.spot, art.sprite(item.sprite));
  }
  plan.arrow(player, degrees);
  draw_totals(canvas, level, area);
}

}  // namespace mesquite::games::wolf::view
