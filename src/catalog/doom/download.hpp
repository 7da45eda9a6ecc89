// Chooses among the WADs and patches that came in one zip or folder.
#pragma once

#include <string>
#include <vector>

#include "catalog/engine.hpp"

namespace mesquite::catalog::doom {

// WADs that complement each other all load, in order of name, and then the patch. Throws DataError for alternatives.
std::vector<Part> arrange_download(const std::string& package, std::vector<Part> parts, const GameFile* game,
                                   const Diagnostics& warn);

}  // namespace mesquite::catalog::doom
