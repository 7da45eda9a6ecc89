// Moving a sector's floor or ceiling, with whatever stands on it or under it, and what all movers share.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

enum class Travel : std::uint8_t { Moved, Blocked, Arrived };

inline constexpr int crush_damage = 10;

// After its floor or ceiling has moved (P_ChangeSector). What does not fit takes `damage` every fourth tic.
bool everything_fits(Level& level, SectorId sector, int damage);
// Blocks the plane that squeezes it. True if it took damage this tic.
bool resist_squeeze(Level& level, Actor& actor);
void spurt_blood(Level& level, const Actor& squeezed);

// A plane arrives on the tic after it reaches its goal. One that is past its goal jumps there.
Travel raise_floor(Level& level, SectorId sector, Fixed goal, Fixed speed, Crush crush, int damage = crush_damage);
Travel lower_floor(Level& level, SectorId sector, Fixed goal, Fixed speed);
Travel raise_ceiling(Level& level, SectorId sector, Fixed goal, Fixed speed);
Travel lower_ceiling(Level& level, SectorId sector, Fixed goal, Fixed speed, Crush crush, int damage = crush_damage);

// Every eighth tic.
void grind(Level& level, SectorId sector);

MoverId add_thinker(Level& level, const Mover& mover);

// Starts it, and marks its sector busy.
void occupy(Level& level, const auto& mover) { level.sectors[mover.sector].mover = add_thinker(level, mover); }

inline void occupy(Level& level, const OwnThinker& thinker) {
  level.sectors[*thinker.sector].mover = add_thinker(level, thinker);
}

// Whether there was any.
bool for_each_idle_sector(Level& level, int tag, auto&& start) {
  bool any = false;
  for (const SectorId sector : level.layout->tagged(tag)) {
    if (level.sectors[sector].mover) continue;
    start(sector);
    any = true;
  }
  return any;
}

// For lifts and ceilings, which can be halted and set going again.
template <class Kind>
void set_halted(Level& level, int tag, bool halted) {
  for (const Thinker& thinker : level.thinkers) {
    Kind* mover = thinker.mover ? std::get_if<Kind>(&level.movers[thinker.mover]) : nullptr;
    if (mover != nullptr && level.layout->rooms[mover->sector].tag == tag) mover->halted = halted;
  }
}

}  // namespace mesquite::games::sector
