// The special numbers of sectors that mean the same in Doom, Heretic and Strife, as a level starts.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr int strobing_hazard = 4;  // It keeps its number, for each game to give its own harm.
inline constexpr int secret_sector = 9;

// Other numbers do nothing.
void start_light_or_secret(Level& level, SectorId sector);

// One that closes after half a minute, or opens after five.
bool has_timed_door(const Sector& sector);
void start_timed_door(Level& level, SectorId sector, const DoorStyle& style);

}  // namespace mesquite::games::sector
