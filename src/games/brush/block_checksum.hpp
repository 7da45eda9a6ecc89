// How servers and clients tell that they have the same file.
#pragma once

#include <cstdint>

#include "base/bytes.hpp"

namespace mesquite::games::brush {

// The four words of its MD4 digest, folded into one.
std::int32_t block_checksum(ByteSpan bytes);

}  // namespace mesquite::games::brush
