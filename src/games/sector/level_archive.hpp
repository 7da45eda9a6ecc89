// Saving and loading a level.
#pragma once

#include <functional>

#include "base/archive.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector {

void save_level(ArchiveWriter& archive, const Level& level);

// Checks all that the simulation relies on, so a damaged save is a DataError and nothing worse. A level that is put by
// for later may have players without bodies.
Level load_level(ArchiveReader& archive, const std::function<Stage(PlaceInCampaign, const Mode&)>& find_stage,
                 bool is_put_by = false);

}  // namespace mesquite::games::sector
