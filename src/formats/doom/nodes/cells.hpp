// Divides a map into convex cells that hold no solid wall, joined by the openings that sight can pass.
#pragma once

#include <vector>

#include "formats/doom/nodes/plane.hpp"

namespace mesquite::formats::doom {

using CellId = Id<struct CellTag>;
using PortalId = Id<struct PortalTag>;

// One way through an opening. Seen by someone passing, it runs from the left end to the right.
struct Portal {
  Vector left;
  Vector right;
  CellId leads_to;
};

struct Cell {
  SectorId sector;  // As the tree has it, even in the void behind walls.
  // Inside the map, or joined to it by a gap, or holding a thing. Sight starts nowhere else.
  bool in_play = false;
  std::vector<PortalId> exits;
};

struct CellGraph {
  IdVector<CellId, Cell> cells;
  IdVector<PortalId, Portal> portals;
};

// Works from the tree and the solid lines alone, so unclosed and self-referencing sectors cannot mislead it.
CellGraph find_cells(const Map& map);

}  // namespace mesquite::formats::doom
