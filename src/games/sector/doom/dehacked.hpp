// Applies DeHackEd and BEX patches to Doom's tables.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "games/sector/doom/tables.hpp"

namespace mesquite::games::sector::doom {

// Every id in the tables is still valid afterwards. Throws DataError.
void apply_patch(const File& patch, Tables& tables, const Diagnostics& warn);

}  // namespace mesquite::games::sector::doom
