// The Huffman code that learns as it goes, in which a client asks to connect.
#pragma once

#include <cstddef>
#include <optional>

#include "base/bytes.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_adaptive_size = 4096;

// Anything past the limit is dropped.
Bytes compress_adaptively(ByteSpan plain);
// Nothing if it is cut short, or would pass the limit.
std::optional<Bytes> expand_adaptively(ByteSpan packed);

}  // namespace mesquite::games::quake3
