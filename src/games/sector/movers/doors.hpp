// Doors: sectors whose ceiling comes down to the floor.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Whether any started.
bool start_doors(Level& level, int tag, const DoorStyle& style);

void start_door(Level& level, SectorId sector, const DoorStyle& style);

// The door behind a line that someone has pushed.
void open_by_hand(Level& level, SectorId sector, const DoorStyle& style);
// The same, when that sector is already moving. Monsters only ever open.
void reverse_by_hand(Level& level, SectorId sector, const Actor& user);

// Sector specials, which wait from the start of the level.
void close_later(Level& level, SectorId sector, const DoorStyle& style, int tics);
void open_later(Level& level, SectorId sector, const DoorStyle& style, int tics);

Fate think(Door& door, Level& level);

}  // namespace mesquite::games::sector
