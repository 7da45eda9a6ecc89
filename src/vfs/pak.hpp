// The archives of Quake and Quake II.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace mesquite::vfs {

inline constexpr std::size_t max_pak_entries = 100'000;

struct PakEntry {
  std::string path;
  ByteSpan bytes;  // Borrowed from the pak.
};

bool has_pak_signature(ByteSpan bytes);

// Throws DataError.
std::vector<PakEntry> read_pak(const File& file);

}  // namespace mesquite::vfs
