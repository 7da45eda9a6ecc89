// From what a user has named to the files that will be loaded.
#pragma once

#include <vector>

#include "catalog/catalog.hpp"
#include "catalog/engine.hpp"

namespace mesquite::catalog {

struct Plan {
  GameFile game;
  std::vector<Part> parts;  // In load order.
  std::vector<File> demos;  // Those that were among Request::files.
};

// All of `open` but the loading. Throws DataError.
Plan make_plan(const Request& request, const Diagnostics& warn);

}  // namespace mesquite::catalog
