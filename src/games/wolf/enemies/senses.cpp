#include "games/wolf/enemies/senses.hpp"

#include "games/wolf/enemies/lifecycle.hpp"

namespace mesquite::games::wolf {
namespace {

// One coordinate of each end of a line, with 256 to a tile.
struct Extent {
  int from;
  int to;
  int last_tile;

  Extent(Fixed start, Fixed end, int end_tile) : from(start.raw >> 8), to(end.raw >> 8), last_tile(end_tile) {}
};

// Tries each tile that the line enters along one axis. The DOS game did this in 16 bits, and compared a door's gap with
// the crossing's whole coordinate: demos depend on both.
bool is_clear_along(const Level& level, Extent along, Extent across, auto&& spot_at) {
  const int first_tile = along.from >> 8;
  if (first_tile == along.last_tile) return true;
  const int step = along.last_tile > first_tile ? 1 : -1;
  const int to_edge = step > 0 ? 256 - (along.from & 0xff) : along.from & 0xff;
  const int slope =
      std::clamp((across.to - across.from) * 256 / std::max(std::abs(along.to - along.from), 1), -0x7fff, 0x7fff);

  auto crossing = static_cast<std::int16_t>(across.from + (slope * to_edge >> 8));
  for (int line = first_tile + step; line != along.last_tile + step; line += step) {
    const scene::Tile tile = level.grid.tiles[spot_at(line, crossing >> 8)];
    crossing += slope;
    if (tile.is_open()) continue;
    if (!tile.is_door() || static_cast<std::uint16_t>(crossing - slope / 2) > level.grid.door_gaps[tile.number()])
      return false;
  }
  return true;
}

bool sees_player(const Level& level, const Actor& actor) {
  constexpr Fixed always_noticed{0x18000};
  if (gap_between(actor.position, level.player.position) < always_noticed) return true;
  const TilePoint offset = level.player.position - actor.position;
  const TileSpot facing = step_of(actor.direction);
  // One that faces along a diagonal sees all round.
  const bool is_behind = facing.x * facing.y == 0 && offset.x * facing.x + offset.y * facing.y < Fixed{};
  return !is_behind && has_line_to_player(level, actor);
}

bool notices_player(const Level& level, const Actor& actor) {
  if (!level.is_within_earshot(actor)) return false;
  return (level.player_made_noise && !actor.is(ActorFlag::Deaf)) || sees_player(level, actor);
}

}  // namespace

bool has_line_to_player(const Level& level, const Actor& actor) {
  const Player& player = level.player;
  const Extent x(actor.position.x, player.sighted_at.x, player.spot.x);
  const Extent y(actor.position.y, player.sighted_at.y, player.spot.y);
  return is_clear_along(level, x, y, [](int along, int across) { return TileSpot{along, across}; }) &&
         is_clear_along(level, y, x, [](int along, int across) { return TileSpot{across, along}; });
}

bool watch_for_player(Level& level, Actor& actor) {
  if (actor.reaction != 0) {
    actor.reaction = std::max(actor.reaction - level.ticks_per_frame(), 0);
    if (actor.reaction == 0) begin_chase(level, actor);
    return actor.reaction == 0;
  }
  if (notices_player(level, actor)) {
    const KindInfo& kind = info(actor.kind);
    actor.flags.clear(ActorFlag::Deaf);
    actor.reaction = kind.reaction + (kind.reaction_divisor != 0 ? level.random.next() / kind.reaction_divisor : 0);
  }
  return false;
}

void begin_chase(Level& level, Actor& actor) {
  const KindInfo& kind = info(actor.kind);
  speak(level, actor, kind.sight_sound);
  enter_state(level, actor, kind.chase);
  actor.speed = kind.chase_speed;
  actor.distance = std::max(actor.distance, Fixed{});  // It waits for no door now.
  actor.flags.set({ActorFlag::Attacking, ActorFlag::MayTurnBack});
}

}  // namespace mesquite::games::wolf
