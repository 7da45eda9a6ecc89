#include "games/wolf/enemies/walking.hpp"

#include <initializer_list>
#include <utility>

#include "games/wolf/damage.hpp"
#include "games/wolf/floor/doors.hpp"

namespace mesquite::games::wolf {
namespace {

using enum Direction;

bool set_out(Level& level, Actor& actor, Direction direction) {
  if (direction == None) return false;
  const TileSpot step = step_of(direction);
  const TileSpot target = actor.spot + step;
  const bool is_diagonal = step.x != 0 && step.y != 0;
  if (const Occupant ahead = level.occupant_of(target);
      ahead.is_door() && !is_diagonal && info(actor.kind).opens_doors) {
    open_door(level.doors[ahead.door()]);
    actor.distance = Fixed{-1 - ahead.door()};
  } else {
    if (level.is_blocked(target)) return false;
    if (is_diagonal && (level.is_blocked({target.x, actor.spot.y}) || level.is_blocked({actor.spot.x, target.y})))
      return false;
    actor.area = level.areas[target];
    actor.distance = 1_fx;
  }
  actor.direction = direction;
  actor.spot = target;
  return true;
}

bool set_out_by_first(Level& level, Actor& actor, std::initializer_list<Direction> choices, Direction barred = None) {
  for (const Direction choice : choices) {
    if (choice != barred && set_out(level, actor, choice)) return true;
  }
  return false;
}

// It was meant to try every way, but demos depend on these three.
bool wander(Level& level, Actor& actor, Direction barred) {
  if (level.random.next() > 128) return set_out_by_first(level, actor, {North, NorthWest, West}, barred);
  return set_out_by_first(level, actor, {West, NorthWest, North}, barred);
}

void set_out_or_stop(Level& level, Actor& actor, Direction direction) {
  if (!set_out(level, actor, direction)) actor.direction = None;
}

TileSpot offset_to_player(const Level& level, const Actor& actor) {
  return {level.player.spot.x - actor.spot.x, level.player.spot.y - actor.spot.y};
}

bool is_held_at_door(Level& level, Actor& actor) {
  if (actor.distance >= Fixed{}) return false;
  Door& door = level.doors[(-1 - actor.distance.raw) % scene::max_doors];
  open_door(door);
  if (door.phase != Door::Phase::Open) return true;
  actor.distance = 1_fx;
  return false;
}

}  // namespace

void follow_signs(Level& level, Actor& actor) {
  const Direction turn = level.signs[actor.spot].turn;
  actor.distance = 1_fx;
  set_out_or_stop(level, actor, turn != None ? turn : actor.direction);
}

void head_for_player(Level& level, Actor& actor) {
  const auto [x, y] = offset_to_player(level, actor);
  Direction best = direction_of({x, 0});
  Direction second = direction_of({0, y});
  if (std::abs(y) > std::abs(x)) std::swap(best, second);
  const Direction back = opposite(actor.direction);
  if (set_out_by_first(level, actor, {best, second, actor.direction}, back) || wander(level, actor, back)) return;
  set_out_or_stop(level, actor, back);
}

void dodge_towards_player(Level& level, Actor& actor) {
  const Direction back = actor.is(ActorFlag::MayTurnBack) ? None : opposite(actor.direction);
  actor.flags.clear(ActorFlag::MayTurnBack);
  const auto [x, y] = offset_to_player(level, actor);
  Direction first = x > 0 ? East : West;
  Direction second = y > 0 ? South : North;
  const Direction diagonal = direction_of(step_of(first) + step_of(second));
  if ((std::abs(x) > std::abs(y)) != (level.random.next() < 128)) std::swap(first, second);
  if (!set_out_by_first(level, actor, {diagonal, first, second, opposite(first), opposite(second)}, back))
    set_out_or_stop(level, actor, back);
}

void back_off(Level& level, Actor& actor) {
  const auto [x, y] = offset_to_player(level, actor);
  Direction best = x < 0 ? East : West;
  Direction second = y < 0 ? South : North;
  if (std::abs(y) > std::abs(x)) std::swap(best, second);
  if (!set_out_by_first(level, actor, {best, second}) && !wander(level, actor, None)) actor.direction = None;
}

void slide(Level& level, Actor& actor, Fixed length) {
  if (actor.direction == None) return;
  const TileSpot step = step_of(actor.direction);
  const TilePoint target = actor.position + TilePoint{length * step.x, length * step.y};
  if (!level.is_within_earshot(actor) || gap_between(target, level.player.position) > personal_space) {
    actor.position = target;
    actor.distance -= length;
  } else if (actor.kind == Kind::Ghost || actor.kind == Kind::Spectre) {
    hurt_player(level, 2 * level.ticks_per_frame(), actor);
  }
}

bool advance(Level& level, Actor& actor, Fixed& stride) {
  if (stride < actor.distance) {
    slide(level, actor, std::exchange(stride, {}));
    return false;
  }
  actor.position = centre_of(actor.spot);
  stride -= actor.distance;
  return true;
}

void walk(Level& level, Actor& actor, Chooser choose, Doors doors) {
  Fixed stride = stride_of(level, actor);
  // Passing through a door costs no time, so a ghost between two would never stop.
  for (int tiles = 0; stride && actor.direction != None && tiles < scene::grid_side; ++tiles) {
    if (doors == Doors::Wait && is_held_at_door(level, actor)) return;
    if (advance(level, actor, stride)) choose(level, actor);
  }
}

}  // namespace mesquite::games::wolf
