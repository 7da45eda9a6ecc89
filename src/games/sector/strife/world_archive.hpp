// Saving and loading one map's world.
#pragma once

#include "base/archive.hpp"
#include "games/sector/strife/content.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

void save_world(ArchiveWriter& archive, const World& world);
// Throws DataError.
World load_world(ArchiveReader& archive, const Content& content);

}  // namespace mesquite::games::sector::strife
