// Moving a polyobject's walls, and pushing what is in their way.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

// Brings each from where it was drawn to its spot.
void place_polyobjects(HexenLevel& level);

// False, and it stays where it was, if anything solid is in the way.
bool slide_polyobject(HexenLevel& level, PolyobjectId id, Point offset);
bool turn_polyobject(HexenLevel& level, PolyobjectId id, Angle turn);

// After loading: tells collision of the lines in each cell.
void list_polyobject_lines(HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
