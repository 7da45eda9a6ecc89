#include "games/sector/movers/ceilings.hpp"

#include "games/sector/movers/planes.hpp"
#include "games/sector/movers/surroundings.hpp"

namespace mesquite::games::sector {

using Cycle = CeilingStyle::Cycle;

bool start_ceilings(Level& level, int tag, const CeilingStyle& style) {
  if (style.cycle == Cycle::Pound) set_halted<MovingCeiling>(level, tag, false);
  return for_each_idle_sector(level, tag, [&](SectorId id) {
    const Sector& sector = level.sectors[id];
    const bool rising = style.cycle == Cycle::Rise;
    occupy(level, MovingCeiling{.sector = id,
                                .style = style,
                                .low = sector.floor + style.clearance,
                                .high = rising ? highest_around(level, id, &Sector::ceiling, Fixed{}) : sector.ceiling,
                                .speed = style.speed,
                                .rising = rising});
  });
}

Fate think(MovingCeiling& ceiling, Level& level) {
  if (ceiling.halted) return Fate::Continues;
  const CeilingStyle& style = ceiling.style;
  const bool pounds = style.cycle == Cycle::Pound;
  const Travel travel = ceiling.rising ? raise_ceiling(level, ceiling.sector, ceiling.high, ceiling.speed)
                                       : lower_ceiling(level, ceiling.sector, ceiling.low, ceiling.speed,
                                                       style.crush.value_or(pounds ? Crush::Hurts : Crush::Yields));
  if (!style.silent) grind(level, ceiling.sector);
  if (travel == Travel::Blocked && !ceiling.rising && style.slows_when_blocked) ceiling.speed = style.speed / 8;
  if (travel != Travel::Arrived) return Fate::Continues;
  if (!pounds) return Fate::Finished;

  if (style.silent) level.play_from(ceiling.sector, level.roles().plane_stop);
  if (!ceiling.rising) ceiling.speed = style.speed;
  ceiling.rising = !ceiling.rising;
  return Fate::Continues;
}

}  // namespace mesquite::games::sector
