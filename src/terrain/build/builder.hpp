// Makes a terrain file. Memory grows with the width alone.
#pragma once

#include <functional>

#include "base/error.hpp"
#include "terrain/build/recipe.hpp"
#include "terrain/layout.hpp"

namespace mesquite::terrain {

struct BuildOptions {
  std::size_t threads = 0;  // Zero means one for each processor. The file does not depend on it.
  Diagnostics warn = ignore_warning;
  std::function<void(std::uint64_t pages_done, std::uint64_t pages)> progress;
};

struct Built {
  Header header;
  std::uint64_t pages_resumed = 0;  // Those that an interrupted build had left.
};

// Throws DataError, and then any earlier file of that name is as it was.
Built build(const Recipe& recipe, const std::filesystem::path& output, const BuildOptions& options = {});

}  // namespace mesquite::terrain
