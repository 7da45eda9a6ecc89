// Saving and loading a level.
#pragma once

#include <functional>

#include "base/archive.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector {

void save_level(ArchiveWriter& archive, const Level& level);

// Checks all that the simulation relies on, so a damaged save is a DataError and nothing worse.
Level load_level(ArchiveReader& archive, const std::function<Stage(PlaceInCampaign, const Mode&)>& find_stage);

}  // namespace mesquite::games::sector
