// Builds a map's reject table: the pairs of sectors that no straight line joins.
#pragma once

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// For a map with a tree. It ignores heights, since floors and ceilings move, and where in doubt it allows sight.
Bytes build_reject(const Map& map);

}  // namespace mesquite::formats::doom
