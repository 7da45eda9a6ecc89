// Builds a map's BSP tree.
#pragma once

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// Fills in the segs, subsectors and nodes of a map that has none, and adds a vertex wherever it splits a line.
// The result is the same on every machine. Throws DataError past the limits in map.hpp.
void build_tree(Map& map);

}  // namespace mesquite::formats::doom
