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

Step end_step(Level& level, Actor& monster, bool has_moved) {
  if (has_moved) {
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

// A short cut leaves the probe as it was, so nothing further out may be reading that. And if touching has no effects,
// it does not matter which obstacle is met first.
bool may_cut_short(const Level& level, const Actor& monster) {
  using enum ActorFlag;
  return level.scratch.is_frame_ending && level.scratch.action_depth == 1 && !monster.player &&
         !monster.flags.has_any({Missile, Charging, PicksUp, NoClip}) && level.grid == level.layout->grid &&
         level.changed_walls.empty();
}

bool is_where_it_was_walled_in(const Actor& monster) {
  return monster.walled_in_at == monster.position && monster.walled_in_radius == monster.radius;
}

// Most steps that fail are those of a monster in a crowd, or in a corner where it tries each heading over and over.
Step take_step_quickly(Level& level, Actor& monster) {
  const int heading_bit = 1 << static_cast<int>(monster.heading);
  if ((monster.walled_headings & heading_bit) != 0 && is_where_it_was_walled_in(monster)) return Step::Blocked;

  const Point position = next_step(level, monster);
  const CellRange cells = level.grid.cells_near(box_around(position, monster.radius), assumed_radius);
  bool meets_somebody = false;
  const bool meets_nobody = level.footprints.all_near(monster, position, level.grid, cells, [&](ActorId id) {
    meets_somebody = level.actors[id].has(ActorFlag::Solid) && would_touch(monster, position, level.actors[id]);
    return !meets_somebody;
  });
  if (meets_somebody) return Step::Blocked;

  const bool has_moved =
      meets_nobody ? try_move_touching_nobody(level, monster, position) : try_move(level, monster, position);
  if (has_moved) {
    monster.walled_headings = 0;
  } else if (level.scratch.probe.met_a_wall && level.scratch.probe.special_lines.empty()) {
    monster.walled_headings = heading_bit | (is_where_it_was_walled_in(monster) ? monster.walled_headings : 0);
    monster.walled_in_at = monster.position;
    monster.walled_in_radius = monster.radius;
  }
  return end_step(level, monster, has_moved);
}

}  // namespace

Point next_step(const Level& level, const Actor& monster) {
  const Point unit = unit_steps[static_cast<int>(monster.heading)];
  const int speed = level.info(monster).speed;
  return monster.position + Point{unit.x * speed, unit.y * speed};
}

[[gnu::noinline]] Step take_step(Level& level, Actor& monster) {
  if (monster.heading == Heading::None) return Step::Blocked;
  return end_step(level, monster, try_move(level, monster, next_step(level, monster)));
}

[[gnu::flatten]] bool Rules::walk(Level& level, Actor& monster) const {
  if (monster.heading == Heading::None) return false;
  const Step step = may_cut_short(level, monster) ? take_step_quickly(level, monster) : take_step(level, monster);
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
