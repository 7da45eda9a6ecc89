// A small map with monsters, a door, a lift and a teleporter, as bundles of lumps.
#pragma once

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

// Without nodes or a blockmap: as drawn, and with its walls askew.
Seeds unbuilt_map_seeds();

// Those, and the map with nodes in each format.
Seeds map_seeds();

}  // namespace mesquite::fuzz
