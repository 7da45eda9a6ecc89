#include "games/sector/hexen/world/lifts.hpp"

#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed lift_lip = 8_fx;

LiftTask plan_lift(Level& level, SectorId sector, Special kind, Fixed distance) {
  const Fixed floor = level.sectors[sector].floor;
  const Fixed lowest = std::min(lowest_floor_around(level, sector) + lift_lip, floor);
  const Fixed highest = std::max(highest_floor_around(level, sector), floor);
  if (kind == Special::PerpetualLift)
    return {.way = level.random.next() % 2 == 0 ? Way::Up : Way::Down, .low = lowest, .high = highest};
  if (kind == Special::LowerLift || kind == Special::LowerLiftBy) {
    const Fixed low = kind == Special::LowerLift ? lowest : floor - distance;
    return {.way = Way::Down, .last_way = Way::Up, .low = low, .high = floor};
  }
  const Fixed high = kind == Special::RaiseLift ? highest : floor + distance;
  return {.way = Way::Up, .last_way = Way::Down, .low = floor, .high = high};
}

Fate set_off(LiftTask& lift, HexenLevel& level, Way way) {
  lift.way = way;
  start_sequence(level, lift.sector, Machinery::Platform);
  return Fate::Continues;
}

}  // namespace

bool start_lifts(HexenLevel& level, Special kind, const Arguments& args) {
  return start_in_idle_sectors(level, args[0], [&](SectorId sector) {
    LiftTask lift = plan_lift(level, sector, kind, Fixed::from_int(args[3] * 8));
    lift.sector = sector;
    lift.speed = speed_from(args[1]);
    lift.wait_tics = args[2];
    add_mover(level, lift);
    start_sequence(level, sector, Machinery::Platform);
    return true;
  });
}

// The original assigned the tag where it meant to compare it, and so stopped the first in its list.
void stop_lift(HexenLevel& level, int tag) {
  for (const TaskId id : level.world.lifts) {
    const auto* lift = id ? std::get_if<LiftTask>(&level.world.tasks[id]) : nullptr;
    if (lift == nullptr || tag == 0) continue;
    if (level.journey.keeps_ruinous_bugs || level.layout->rooms[lift->sector].tag == tag)
      return cancel_mover(level, id, lift->sector);
  }
}

Fate think(LiftTask& lift, HexenLevel& level) {
  if (lift.way == Way::Nowhere) {
    if (!count_down(lift.tics_left)) return Fate::Continues;
    return set_off(lift, level, level.sectors[lift.sector].floor == lift.low ? Way::Up : Way::Down);
  }
  const bool rises = lift.way == Way::Up;
  const Travel travel = rises ? raise_floor(level, lift.sector, lift.high, lift.speed, Crush::Yields)
                              : lower_floor(level, lift.sector, lift.low, lift.speed);
  if (travel == Travel::Blocked && rises) return set_off(lift, level, Way::Down);
  if (travel != Travel::Arrived) return Fate::Continues;
  stop_sequence(level, {lift.sector});
  if (lift.way == lift.last_way) return finish_moving(level, lift.sector);
  lift.way = Way::Nowhere;
  lift.tics_left = lift.wait_tics;
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::hexen
