#include "games/wolf/view/motion.hpp"

#include <cmath>
#include <utility>

namespace mesquite::games::wolf::view {
namespace {

Fixed between(Fixed from, Fixed to, float fraction) {
  return from + (to - from) * Fixed{static_cast<std::int32_t>(fraction * (1_fx).raw)};
}

// Nothing walks as far in one step, so more is a jump.
TilePoint between(TilePoint from, TilePoint to, float fraction) {
  if (gap_between(from, to) > 1_fx + 1_fx / 2) return to;
  return {between(from.x, to.x, fraction), between(from.y, to.y, fraction)};
}

}  // namespace

void Motion::observe(const Level& level, bool continues) {
  std::swap(before_, now_);
  const Player& player = level.player;
  now_.player = player.position;
  now_.degrees = player.degrees - static_cast<double>(player.turn_rest) / turn_units_per_degree;
  now_.door_gaps = level.grid.door_gaps;
  now_.pushed_by = level.grid.pushed_by;
  now_.actors.assign(level.actors.slots(), {});
  for (const ActorId id : level.turn_order) now_.actors[id.index] = {level.actors[id].kind, level.actors[id].position};
  if (!continues) before_ = now_;
}

TilePoint Motion::player(const Level& level, float fraction) const {
  return between(before_.player, level.player.position, fraction);
}

TilePoint Motion::actor(const Actor& actor, float fraction) const {
  const bool was_there = actor.id.index < before_.actors.size() && before_.actors[actor.id.index].kind == actor.kind;
  return was_there && actor.kind != Kind::Inert
             ? between(before_.actors[actor.id.index].position, actor.position, fraction)
             : actor.position;
}

double Motion::degrees(float fraction) const {
  return now_.degrees - (1 - fraction) * std::remainder(now_.degrees - before_.degrees, 360);
}

void Motion::slide_doors(scene::TileGrid& grid, float fraction) const {
  for (std::size_t door = 0; door < scene::max_doors; ++door)
    grid.door_gaps[door] = between(Fixed{before_.door_gaps[door]}, Fixed{grid.door_gaps[door]}, fraction).raw;
  if (grid.pushed_by > before_.pushed_by) grid.pushed_by = between(before_.pushed_by, grid.pushed_by, fraction);
}

}  // namespace mesquite::games::wolf::view
