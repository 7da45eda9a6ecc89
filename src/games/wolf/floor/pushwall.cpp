#include "games/wolf/floor/pushwall.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr int ticks_per_tile = 128;

// The tile ahead is a whole wall at once, and the wall sinks into its own.
bool start_across(Level& level, TileSpot spot, Direction direction, scene::Tile wall) {
  const TileSpot ahead = spot + step_of(direction);
  if (level.occupant_of(ahead)) return false;
  level.grid.tiles[ahead] = wall;
  level.occupants[ahead] = Occupant::of(wall);
  level.grid.tiles[spot].bits = wall.bits | scene::Tile::pushed_bits;
  return true;
}

}  // namespace

void push_wall(Level& level, TileSpot spot, Direction direction) {
  const scene::Tile wall = level.grid.tiles[spot];
  if (level.pushwall.ticks != 0 || wall.is_open()) return;
  if (!start_across(level, spot, direction, wall)) return level.play(Sound::NoWay);
  level.pushwall = {.ticks = 1, .spot = spot, .direction = direction};
  level.grid.pushed_by = {};
  level.signs[spot].is_pushable = false;
  ++level.stats.secrets.found;
  level.play(Sound::Pushwall);
}

void move_pushwall(Level& level) {
  auto& [ticks, spot, direction] = level.pushwall;
  if (ticks == 0) return;
  const int tiles_before = ticks / ticks_per_tile;
  ticks += level.ticks_per_frame();
  level.grid.pushed_by = 1_fx * (ticks / 2 % 64) / 64;
  if (ticks / ticks_per_tile == tiles_before) return;

  const scene::Tile wall{static_cast<std::uint8_t>(level.grid.tiles[spot].number())};
  level.grid.tiles[spot] = {};
  level.occupants[spot] = {};
  level.areas[spot] = level.player.area;
  spot = spot + step_of(direction);
  // The DOS game goes a third tile if a frame ends exactly here, which blocks some secrets. No demo's frame does.
  if (ticks >= 2 * ticks_per_tile || !start_across(level, spot, direction, wall)) level.pushwall = {};
}

}  // namespace mesquite::games::wolf
