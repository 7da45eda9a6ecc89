#include "games/sector/hexen/world/pillars.hpp"

#include "games/sector/hexen/world/ceilings.hpp"
#include "games/sector/hexen/world/floors.hpp"
#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// The plane with further to go has the full speed. The signs of the distances decide the rounding.
void share_speed(PillarTask& pillar, Fixed speed, bool floor_leads, Fixed floor_distance, Fixed ceiling_distance) {
  pillar.floor_speed = floor_leads ? speed : floor_distance * (speed / ceiling_distance);
  pillar.ceiling_speed = floor_leads ? ceiling_distance * (speed / floor_distance) : speed;
}

bool start_pillars(HexenLevel& level, int tag, bool close, auto&& plan) {
  bool any = false;
  for (const SectorId id : level.layout->tagged(tag)) {
    const Sector& sector = level.sectors[id];
    if (level.world.sectors[id].is_busy || (sector.floor == sector.ceiling) == close) continue;
    PillarTask pillar{.sector = id, .closes = close};
    plan(pillar, sector);
    add_mover(level, pillar);
    start_sequence(level, id, Machinery::Platform);
    any = true;
  }
  return any;
}

}  // namespace

bool close_pillars(HexenLevel& level, const Arguments& args, std::uint8_t crush_damage) {
  return start_pillars(level, args[0], true, [&](PillarTask& pillar, const Sector& sector) {
    const Fixed speed = speed_from(args[1]);
    const Fixed gap = sector.ceiling - sector.floor;
    const Fixed rise = args[2] != 0 ? Fixed::from_int(args[2]) : gap / 2;
    pillar.floor_goal = pillar.ceiling_goal = sector.floor + rise;
    pillar.floor_speed = pillar.ceiling_speed = speed;
    pillar.crush_damage = crush_damage;
    if (args[2] != 0) share_speed(pillar, speed, rise > gap - rise, rise, gap - rise);
  });
}

bool open_pillars(HexenLevel& level, const Arguments& args) {
  return start_pillars(level, args[0], false, [&](PillarTask& pillar, const Sector& sector) {
    pillar.floor_goal =
        args[2] != 0 ? sector.floor - Fixed::from_int(args[2]) : lowest_floor_around(level, pillar.sector);
    pillar.ceiling_goal = args[3] != 0 ? sector.ceiling + Fixed::from_int(args[3])
                                       : highest_around(level, pillar.sector, &Sector::ceiling, Fixed{});
    const Fixed floor_distance = pillar.floor_goal - sector.floor;
    const Fixed ceiling_distance = sector.ceiling - pillar.ceiling_goal;
    share_speed(pillar, speed_from(args[1]), floor_distance <= ceiling_distance, floor_distance, ceiling_distance);
  });
}

// The ceilings start whether or not their sectors were busy.
bool move_sectors(HexenLevel& level, Way way, const Arguments& args) {
  const bool floors = start_floors(level, way == Way::Up ? Special::RaiseFloor : Special::LowerFloor, args);
  for (const SectorId sector : level.layout->tagged(args[0])) level.world.sectors[sector].is_busy = false;
  return start_ceilings(level, way == Way::Up ? Special::RaiseCeiling : Special::LowerCeiling, args) || floors;
}

Fate think(PillarTask& pillar, HexenLevel& level) {
  const auto& [sector, closes, floor_goal, ceiling_goal, floor_speed, ceiling_speed, damage] = pillar;
  const Travel floor = closes ? raise_floor(level, sector, floor_goal, floor_speed, Crush::HurtsAndYields, damage)
                              : lower_floor(level, sector, floor_goal, floor_speed);
  const Travel ceiling = closes
                             ? lower_ceiling(level, sector, ceiling_goal, ceiling_speed, Crush::HurtsAndYields, damage)
                             : raise_ceiling(level, sector, ceiling_goal, ceiling_speed);
  if (floor != Travel::Arrived || ceiling != Travel::Arrived) return Fate::Continues;
  stop_sequence(level, {sector});
  return finish_moving(level, sector);
}

}  // namespace mesquite::games::sector::hexen
