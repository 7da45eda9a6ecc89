// Saving and loading one of Hexen's levels.
#pragma once

#include "base/archive.hpp"
#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

class Content;

void save_hexen_level(ArchiveWriter& archive, const HexenLevel& level);
// Checks all that the simulation relies on. Throws DataError.
HexenLevel load_hexen_level(ArchiveReader& archive, const Content& content);

}  // namespace mesquite::games::sector::hexen
