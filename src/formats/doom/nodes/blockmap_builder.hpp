// Builds a map's blockmap.
#pragma once

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// Each list starts with line 0, as a stored one does. Throws DataError past max_blockmap_entries.
Blockmap build_blockmap(const Map& map);

}  // namespace mesquite::formats::doom
