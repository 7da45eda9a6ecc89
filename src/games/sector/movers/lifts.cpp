#include "games/sector/movers/lifts.hpp"

#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector {
namespace {

using Phase = Lift::Phase;
using Trip = LiftStyle::Trip;

Lift shuttle(Level& level, SectorId sector, const LiftStyle& style) {
  Lift lift{.sector = sector,
            .speed = style.speed,
            .low = lowest_floor_around(level, sector),
            .high = level.sectors[sector].floor,
            .wait_tics = style.wait_tics,
            .perpetual = style.trip == Trip::Perpetual,
            .phase = Phase::Sinking};
  if (lift.perpetual) {
    lift.high = std::max(lift.high, highest_floor_around(level, sector));
    if (level.random.next() % 2 == 0) lift.phase = Phase::Rising;
  }
  if (style.trip == Trip::UpAndBack) {
    lift.low = level.sectors[sector].floor;
    lift.high = next_floor_above(level, sector);
    lift.phase = Phase::Rising;
    lift.ends_low = true;
  }
  level.play_from(sector, level.roles().lift_start);
  return lift;
}

Lift riser(Level& level, SectorId id, const LiftStyle& style, SectorId model) {
  Sector& sector = level.sectors[id];
  sector.floor_flat = level.sectors[model].floor_flat;
  if (style.trip == Trip::UpToNextFloor) sector.special = 0;
  level.play_from(id, level.roles().lift_grind);
  return {.sector = id,
          .speed = style.speed,
          .low = sector.floor,
          .high = style.trip == Trip::UpBy ? sector.floor + style.rise : next_floor_above(level, id),
          .perpetual = style.stays_busy,
          .grinds = true};
}

void set_off(Lift& lift, Level& level, Phase phase) {
  lift.phase = phase;
  level.play_from(lift.sector, level.roles().lift_start);
}

void stop(Lift& lift, Level& level) {
  lift.phase = Phase::Waiting;
  lift.tics_left = lift.wait_tics;
  level.play_from(lift.sector, level.roles().plane_stop);
}

Fate rise(Lift& lift, Level& level) {
  const Travel travel = raise_floor(level, lift.sector, lift.high, lift.speed, Crush::Yields);
  if (lift.grinds && level.time % 8 == 0) level.play_from(lift.sector, level.roles().lift_grind);
  if (travel == Travel::Blocked) set_off(lift, level, Phase::Sinking);
  if (travel != Travel::Arrived) return Fate::Continues;
  stop(lift, level);
  return lift.perpetual || lift.ends_low ? Fate::Continues : Fate::Finished;
}

}  // namespace

bool start_lifts(Level& level, const Wall& trigger, const LiftStyle& style) {
  if (style.trip == Trip::Perpetual) set_halted<Lift>(level, trigger.tag, false);
  const bool shuttles = style.trip != Trip::UpBy && style.trip != Trip::UpToNextFloor;
  return for_each_idle_sector(level, trigger.tag, [&](SectorId sector) {
    occupy(level, shuttles ? shuttle(level, sector, style) : riser(level, sector, style, trigger.front));
  });
}

Fate think(Lift& lift, Level& level) {
  if (lift.halted) return Fate::Continues;
  if (lift.phase != Phase::Waiting && level.time % 32 == 0) level.play_from(lift.sector, level.roles().lift_creak);
  if (lift.phase == Phase::Rising) return rise(lift, level);
  if (lift.phase == Phase::Sinking) {
    if (lower_floor(level, lift.sector, lift.low, lift.speed) != Travel::Arrived) return Fate::Continues;
    stop(lift, level);
    if (lift.ends_low) return Fate::Finished;
  } else if (count_down(lift.tics_left)) {
    set_off(lift, level, level.sectors[lift.sector].floor == lift.low ? Phase::Rising : Phase::Sinking);
  }
  return Fate::Continues;
}

}  // namespace mesquite::games::sector
