#include "games/sector/hexen/world/polyobject_movers.hpp"

#include "games/sector/hexen/world/polyobjects.hpp"
#include "games/sector/hexen/world/task_list.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr std::int32_t endless = -1;
constexpr std::int32_t whole_circle = -2;

std::int32_t magnitude(std::int32_t speed) { return abs(Fixed{speed}).raw; }
std::int32_t negated(std::int32_t speed) { return wrapping_subtract(0, speed); }

// A speed of 128 or more overflows, and turns the other way.
std::int32_t turning_speed(std::uint8_t argument, bool clockwise) {
  return (clockwise ? -angle_from(argument) : angle_from(argument)).to_signed() >> 3;
}

// `link` counts along the chain of mirrors.
PolyobjectTask plan_task(Special kind, const Arguments& args, std::size_t link) {
  using enum Special;
  const bool is_mirrored = link % 2 == 1;
  PolyobjectTask task{.is_door = kind == SwingDoor || kind == SlideDoor};
  if (kind == SwingDoor) {
    task.turns = true;
    task.speed = turning_speed(args[1], link > 0);
    task.distance = angle_from(args[2]).to_signed();
    task.wait_tics = args[3];
  } else if (kind == TurnLeft || kind == TurnRight || kind == ForceTurnLeft || kind == ForceTurnRight) {
    task.turns = true;
    task.speed = turning_speed(args[1], (kind == TurnRight || kind == ForceTurnRight) != is_mirrored);
    task.distance = args[2] == 0 ? whole_circle : args[2] == 255 ? endless : angle_from(args[2]).to_signed();
  } else {
    task.speed = speed_from(args[1]).raw;
    task.heading = angle_from(args[2]) + (is_mirrored ? 180_deg : 0_deg);
    task.velocity = polar({task.speed}, task.heading);
    task.distance = Fixed::from_int(args[3] * (kind == SlideFar || kind == ForceSlideFar ? 8 : 1)).raw;
    task.wait_tics = args[4];
  }
  task.left = task.distance;
  return task;
}

void reverse(PolyobjectTask& door, std::int32_t left) {
  door.left = left;
  door.is_closing = !door.is_closing;
  door.velocity = Point{} - door.velocity;
  if (door.turns) door.speed = negated(door.speed);
}

Fate after_door_moved(PolyobjectTask& door, HexenLevel& level) {
  if (door.left > 0) return Fate::Continues;
  stop_sequence(level, {.polyobject = door.polyobject});
  if (door.is_closing) return Fate::Finished;
  reverse(door, door.distance);
  door.tics_left = door.wait_tics;
  return Fate::Continues;
}

// What is left has no sign, so one whose first step overshoots goes on for a very long way.
Fate after_moving(PolyobjectTask& task, HexenLevel& level) {
  if (task.left == 0) {
    stop_sequence(level, {.polyobject = task.polyobject});
    return Fate::Finished;
  }
  if (task.left > 0 && task.left < magnitude(task.speed)) {
    task.speed = task.speed < 0 ? -task.left : task.left;
    task.velocity = polar({task.speed}, task.heading);
  }
  return Fate::Continues;
}

}  // namespace

bool start_polyobject(HexenLevel& level, Special kind, const Arguments& args) {
  const bool is_forced = kind >= Special::ForceTurnLeft;
  auto& polyobjects = level.world.polyobjects;
  PolyobjectId previous;
  PolyobjectId id = level.blueprint->polyobject_numbered(args[0]);
  for (std::size_t link = 0; id && (is_forced || !polyobjects[id].is_busy) && link < polyobjects.size(); ++link) {
    PolyobjectTask task = plan_task(kind, args, link);
    task.polyobject = id;
    polyobjects[id].is_busy = true;
    polyobjects[id].mover = add_task(level, task);
    // The original hands one that turns over to its mirror's task, which never frees it. Only a forced move starts it
    // again, and maps were made around that.
    if (previous && task.turns && !task.is_door) polyobjects[previous].mover = polyobjects[id].mover;
    start_sequence(level, id);
    previous = id;
    const int mirror = level.blueprint->polyobjects[id].mirror;
    id = mirror != 0 ? level.blueprint->polyobject_numbered(mirror) : PolyobjectId{};
  }
  return static_cast<bool>(previous);
}

Fate think(PolyobjectTask& task, HexenLevel& level) {
  if (task.tics_left != 0) {
    if (--task.tics_left == 0) start_sequence(level, task.polyobject);
    return Fate::Continues;
  }
  const bool moved = task.turns ? turn_polyobject(level, task.polyobject, Angle::from_signed(task.speed))
                                : slide_polyobject(level, task.polyobject, task.velocity);
  if (!moved) {
    if (!task.is_closing || level.blueprint->polyobjects[task.polyobject].crushes) return Fate::Continues;
    reverse(task, wrapping_subtract(task.distance, task.left));
    start_sequence(level, task.polyobject);
    return Fate::Continues;
  }
  if (task.turns && task.left == endless) return Fate::Continues;
  task.left = wrapping_subtract(task.left, magnitude(task.speed));
  return task.is_door ? after_door_moved(task, level) : after_moving(task, level);
}

void release_polyobjects(HexenLevel& level, TaskId id) {
  const PolyobjectId moved = std::get<PolyobjectTask>(level.world.tasks[id]).polyobject;
  Polyobject& own = level.world.polyobjects[moved];
  if (own.mover == id) own.is_busy = false;
  for (Polyobject& polyobject : level.world.polyobjects) {
    if (polyobject.mover == id) polyobject.mover = {};
  }
  if (!own.is_busy)
    wake(level.world.scripts, vm::acs::State::AwaitingPolyobject, level.blueprint->polyobjects[moved].number);
}

}  // namespace mesquite::games::sector::hexen
