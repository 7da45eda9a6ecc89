// Finds the files that BEX patches INCLUDE.
#pragma once

#include <span>
#include <vector>

#include "catalog/engine.hpp"

namespace mesquite::catalog::doom {

// In a download, a patch that another includes is no alternative to it: it stands aside while one is chosen, and
// comes back if that one needs it.
std::vector<Part> take_included_patches(std::vector<Part>& parts);
void restore_included_patches(std::span<const Part> included, std::vector<Part>& parts);

// Adds those not yet among them. A patch is untrusted, so it reaches only other patches in its own folder.
void add_included_neighbours(std::vector<File>& patches);

}  // namespace mesquite::catalog::doom
