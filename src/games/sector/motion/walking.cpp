#include "games/sector/motion/walking.hpp"

#include <array>
#include <utility>

#include "games/sector/motion/collision.hpp"

namespace mesquite::games::sector {
namespace {

constexpr int heading_count = 8;
constexpr Fixed slant{47000};
constexpr std::array<Point, heading_count> unit_steps{{{1_fx, {}},
                                                       {slant, slant},
                                                       {{}, 1_fx},
                                                       {-slant, slant},
                                                       {-1_fx, {}},
                                                       {-slant, -slant},
                                                       {{}, -1_fx},
                                                       {slant, -slant}}};

Heading opposite(Heading heading) {
  return heading == Heading::None
             ? heading
             : static_cast<Heading>((static_cast<int>(heading) + heading_count / 2) % heading_count);
}

Heading heading_along(Fixed offset, Heading positive) {
  constexpr Fixed near_enough = 10_fx;
  if (offset > near_enough) return positive;
  return offset < -near_enough ? opposite(positive) : Heading::None;
}

Heading diagonal_towards(Point offset) {
  if (offset.y < Fixed{}) return offset.x > Fixed{} ? Heading::SouthEast : Heading::SouthWest;
  return offset.x > Fixed{} ? Heading::NorthEast : Heading::NorthWest;
}

bool work_blocking_lines(Level& level, Actor& monster) {
  std::vector<LineId>& lines = level.scratch.probe.special_lines;
  if (!lines.empty()) monster.heading = Heading::None;
  bool worked = false;
  while (!lines.empty()) {
    const LineId line = lines.back();
    lines.pop_back();
    worked |= level.rules->use_line(level, monster, line, Side::Front);
  }
  return worked;
}

bool holds(const CellGrid& grid, const CellRange& range, CellId cell) {
  for (int row = range.bottom; row <= range.top; ++row) {
    const std::int64_t column = std::int64_t{cell.index} - row * grid.columns;
    if (column >= range.left && column <= range.right) return true;
  }
  return false;
}

// In a crowd, a monster is stopped by the same neighbours over and over. If touching has no effects, it does not
// matter which neighbour is met first, so this leaves the probe as the whole search would.
bool is_stopped_by_neighbour(Level& level, const Actor& monster, std::uint16_t blocker) {
  using enum ActorFlag;
  if (blocker == 0 || blocker > level.actors.slots() || monster.flags.has_any({Missile, Charging, PicksUp, NoClip}))
    return false;
  const Actor& other = level.actors[ActorId(blocker - 1)];
  const Point position = next_step(level, monster);
  if (!other.cell || !other.has(Solid) || !would_touch(monster, position, other) ||
      !holds(level.grid, level.grid.cells_near(box_around(position, monster.radius), assumed_radius), other.cell))
    return false;
  begin_probe(level, monster, position);
  level.scratch.probe.fits_at_another_height = false;
  return true;
}

}  // namespace

Point next_step(const Level& level, const Actor& monster) {
  const Point unit = unit_steps[static_cast<int>(monster.heading)];
  const int speed = level.info(monster).speed;
  return monster.position + Point{unit.x * speed, unit.y * speed};
}

Step take_step(Level& level, Actor& monster) {
  if (monster.heading == Heading::None) return Step::Blocked;
  if (try_move(level, monster, next_step(level, monster))) {
    monster.flags.clear(ActorFlag::ChangingHeight);
    return Step::Taken;
  }
  const Probe& probe = level.scratch.probe;
  if (!monster.has(ActorFlag::Floats) || !probe.fits_at_another_height)
    return work_blocking_lines(level, monster) ? Step::Busy : Step::Blocked;
  const Fixed speed = level.conventions().float_speed;
  monster.z += monster.z < probe.floor ? speed : -speed;
  monster.flags.set(ActorFlag::ChangingHeight);
  return Step::Busy;
}

bool Rules::walk(Level& level, Actor& monster) const {
  if (monster.heading == Heading::None) return false;
  std::uint16_t& blocker = monster.last_blockers[static_cast<int>(monster.heading)];
  if (is_stopped_by_neighbour(level, monster, blocker)) return false;
  const Step step = take_step(level, monster);
  blocker = static_cast<std::uint16_t>(level.scratch.probe.blocker.index + 1);
  if (step == Step::Taken && !monster.has(ActorFlag::Floats)) monster.z = monster.floor;
  return step != Step::Blocked;
}

void choose_heading(Level& level, Actor& monster, Point goal) {
  const Heading before = monster.heading;
  const Heading back = opposite(before);
  const auto set_off = [&](Heading heading) {
    monster.heading = heading;
    // One that Hexen's disc has blasted walks in any direction, but never chooses none.
    if (heading == Heading::None || !walk(level, monster)) return false;
    monster.steps_left = level.random.next() & 15;
    return true;
  };
  const auto set_off_unless_back = [&](Heading heading) { return heading != back && set_off(heading); };

  const Point offset = goal - monster.position;
  Heading first = heading_along(offset.x, Heading::East);
  Heading second = heading_along(offset.y, Heading::North);
  if (first != Heading::None && second != Heading::None && set_off_unless_back(diagonal_towards(offset))) return;

  if (level.random.next() > 200 || abs(offset.y) > abs(offset.x)) std::swap(first, second);
  if (set_off_unless_back(first) || set_off_unless_back(second) || set_off(before)) return;

  const bool anticlockwise = (level.random.next() & 1) != 0;
  for (int turn = 0; turn < heading_count; ++turn) {
    if (set_off_unless_back(static_cast<Heading>(anticlockwise ? turn : heading_count - 1 - turn))) return;
  }
  if (!set_off(back)) monster.heading = Heading::None;
}

void turn_towards_heading(Actor& monster) {
  if (monster.heading == Heading::None) return;
  monster.angle.raw -= monster.angle.raw % (45_deg).raw;
  const int excess = (monster.angle - 45_deg * static_cast<int>(monster.heading)).to_signed();
  if (excess != 0) monster.angle += excess > 0 ? -45_deg : 45_deg;
}

}  // namespace mesquite::games::sector
