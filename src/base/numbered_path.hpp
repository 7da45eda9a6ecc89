// Names for files that must not replace one another.
#pragma once

#include <filesystem>

#include <fmt/core.h>

namespace mesquite {

// The first of NAME-001.EXT, NAME-002.EXT and so on that is not taken.
std::filesystem::path first_numbered_path(const std::filesystem::path& path, auto is_taken) {
  for (int number = 1;; ++number) {
    std::filesystem::path numbered =
        path.parent_path() / fmt::format("{}-{:03}{}", path.stem().string(), number, path.extension().string());
    if (!is_taken(numbered)) return numbered;
  }
}

}  // namespace mesquite
