// Tells mods that need a later port, such as Boom or ZDoom, so that none is played wrongly in silence.
#pragma once

#include <optional>
#include <span>

#include "base/error.hpp"
#include "catalog/kind.hpp"
#include "vfs/wad.hpp"

namespace mesquite::catalog::doom {

// If the file marks the zip or folder that holds it as one of ZDoom's.
std::optional<Kind> classify_zdoom_file(const Clues& clues);

// Throws DataError if the mods cannot play right, and warns of what in them is only ignored.
void check_for_other_ports(std::span<const vfs::Wad> mods, bool has_patch_file, const Diagnostics& warn);
// The same for a licensee's game. `own_lumps` are those that it reads itself, and that ZDoom took from it.
void check_licensed_for_other_ports(std::span<const vfs::Wad> mods, std::span<const Name8> own_lumps,
                                    const Diagnostics& warn);

}  // namespace mesquite::catalog::doom
