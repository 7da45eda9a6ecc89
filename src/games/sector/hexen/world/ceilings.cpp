#include "games/sector/hexen/world/ceilings.hpp"

#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed door_lip = 4_fx;
constexpr Fixed crusher_clearance = 8_fx;

bool start_door(HexenLevel& level, SectorId sector, Special kind, const Arguments& args) {
  add_mover(level, DoorTask{.sector = sector,
                            .way = kind == Special::CloseDoor ? Way::Down : Way::Up,
                            .closes_again = kind != Special::CloseDoor && kind != Special::OpenDoor,
                            .speed = speed_from(args[1]),
                            .open_height = lowest_ceiling_around(level, sector) - door_lip,
                            .wait_tics = args[2]});
  start_sequence(level, sector, Machinery::Door);
  return true;
}

// It goes by the line's own special and arguments, even when a script that the line started is asking.
bool open_door_behind(HexenLevel& level, LineId line) {
  const SectorId sector = line ? level.wall(line).back : SectorId{};
  if (!sector || level.world.sectors[sector].is_busy) return false;
  const bool stays_open = static_cast<Special>(level.line_specials[line]) == Special::OpenDoor;
  if (stays_open) level.line_specials[line] = 0;
  return start_door(level, sector, stays_open ? Special::OpenDoor : Special::RaiseDoor, level.world.line_args[line]);
}

CeilingTask plan_ceiling(const Sector& sector, Special kind, const Arguments& args) {
  using enum CeilingTask::Cycle;
  const Fixed amount = Fixed::from_int(args[2]);
  if (kind == Special::LowerCeiling) return {.low = sector.ceiling - amount};
  if (kind == Special::RaiseCeiling) return {.way = Way::Up, .high = sector.ceiling + amount};
  if (kind == Special::MoveCeilingTo) {
    const Fixed goal = amount * (args[3] != 0 ? -8 : 8);
    return {.way = goal < sector.ceiling ? Way::Down : Way::Up, .low = goal, .high = goal};
  }
  return {.cycle = kind == Special::Pound       ? Endless
                   : kind == Special::PoundOnce ? DownAndUp
                                                : OneWay,
          .low = sector.floor + crusher_clearance,
          .high = sector.ceiling,
          .crush_damage = args[2]};
}

}  // namespace

bool start_doors(HexenLevel& level, Special kind, const Arguments& args, LineId line) {
  if (args[0] == 0 && kind != Special::CloseDoor) return open_door_behind(level, line);
  return start_in_idle_sectors(level, args[0], [&](SectorId sector) { return start_door(level, sector, kind, args); });
}

bool start_ceilings(HexenLevel& level, Special kind, const Arguments& args) {
  return start_in_idle_sectors(level, args[0], [&](SectorId sector) {
    CeilingTask ceiling = plan_ceiling(level.sectors[sector], kind, args);
    ceiling.sector = sector;
    ceiling.speed = speed_from(args[1]);
    add_mover(level, ceiling);
    if (kind == Special::MoveCeilingTo && ceiling.high == level.sectors[sector].ceiling) return false;
    start_sequence(level, sector, Machinery::Platform);
    return true;
  });
}

bool stop_ceiling(HexenLevel& level, int tag) {
  for (const TaskId id : level.world.ceilings) {
    const auto* ceiling = id ? std::get_if<CeilingTask>(&level.world.tasks[id]) : nullptr;
    if (ceiling == nullptr || level.layout->rooms[ceiling->sector].tag != tag) continue;
    cancel_mover(level, id, ceiling->sector);
    return true;
  }
  return false;
}

Fate think(DoorTask& door, HexenLevel& level) {
  if (door.way == Way::Nowhere) {
    if (!count_down(door.tics_left)) return Fate::Continues;
    door.way = Way::Down;
    start_sequence(level, door.sector, Machinery::Door);
    return Fate::Continues;
  }
  const bool opens = door.way == Way::Up;
  const Travel travel =
      opens ? raise_ceiling(level, door.sector, door.open_height, door.speed)
            : lower_ceiling(level, door.sector, level.sectors[door.sector].floor, door.speed, Crush::Yields);
  if (travel == Travel::Blocked && door.closes_again) door.way = Way::Up;
  if (travel != Travel::Arrived) return Fate::Continues;
  stop_sequence(level, {door.sector});
  if (!opens || !door.closes_again) return finish_moving(level, door.sector);
  door.way = Way::Nowhere;
  door.tics_left = door.wait_tics;
  return Fate::Continues;
}

Fate think(CeilingTask& ceiling, HexenLevel& level) {
  using enum CeilingTask::Cycle;
  const bool rises = ceiling.way == Way::Up;
  const Travel travel = rises ? raise_ceiling(level, ceiling.sector, ceiling.high, ceiling.speed)
                              : lower_ceiling(level, ceiling.sector, ceiling.low, ceiling.speed, Crush::HurtsAndYields,
                                              ceiling.crush_damage);
  if (travel != Travel::Arrived) return Fate::Continues;
  stop_sequence(level, {ceiling.sector});
  if (ceiling.cycle == OneWay || (rises && ceiling.cycle == DownAndUp)) return finish_moving(level, ceiling.sector);
  ceiling.way = rises ? Way::Down : Way::Up;
  ceiling.speed = rises ? ceiling.speed * 2 : ceiling.speed / 2;
  return Fate::Continues;
}

}  // namespace mesquite::games::sector::hexen
