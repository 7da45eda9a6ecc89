// Sets a floor up from its map.
#pragma once

#include "formats/wolf/map_file.hpp"
#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// `level` holds only what is carried from floor to floor. Throws DataError.
void populate(Level& level, const formats::wolf::Map& map);

}  // namespace mesquite::games::wolf
