// Files packed by xz, as long traces usually are.
#pragma once

#include <cstddef>

#include "base/files.hpp"

namespace mesquite::formats {

bool is_xz(ByteSpan bytes);

// Throws DataError if it is damaged, or unpacks to more than `max_size` bytes.
Bytes unpack_xz(const File& file, std::size_t max_size);

}  // namespace mesquite::formats
