// Folders on disk as users have them: huge, linked in circles, and named in any letter case.
#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>
#include <optional>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::vfs {

struct WalkLimits {
  int depth = std::numeric_limits<int>::max();  // Levels of folders to enter: 0 is the folder's own entries alone.
  std::size_t entries = 100'000;
};

struct Listing {
  std::vector<std::filesystem::path> files;  // Regular ones, and links to them.
  std::vector<std::filesystem::path> folders;
  bool is_complete = true;  // False if the limit on entries cut it short.
};

// Shallowest first, and otherwise in no order. Hidden and unreadable entries are passed over. Links to folders are
// followed, but not to one already entered, nor to one above `folder`.
Listing walk_folder(const std::filesystem::path& folder, WalkLimits limits = {});

// The existing path that differs at most in ASCII letter case. Throws DataError if several do and none is exact.
std::optional<std::filesystem::path> find_ignoring_case(const std::filesystem::path& path);

// Up to `count` bytes from the start of a regular file. Nothing if it cannot be read.
std::optional<Bytes> read_head(const std::filesystem::path& path, std::size_t count);

}  // namespace mesquite::vfs
