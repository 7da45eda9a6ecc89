// Applies DeHackEd and BEX patches to Doom's tables.
#pragma once

#include <span>

#include "base/error.hpp"
#include "base/files.hpp"
#include "games/sector/doom/tables/tables.hpp"

namespace mesquite::games::sector::doom {

// In order, except that a patch which another one includes is applied there instead. INCLUDE finds only these files,
// and never opens one. Every id in the tables is still valid afterwards. Throws DataError.
void apply_patches(std::span<const File> patches, Tables& tables, const Diagnostics& warn);

inline void apply_patch(const File& patch, Tables& tables, const Diagnostics& warn) {
  apply_patches({&patch, 1}, tables, warn);
}

}  // namespace mesquite::games::sector::doom
