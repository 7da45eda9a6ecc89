// Small JPEG pictures in memory, as native 32-bit words, 0xFFRRGGBB, row by row from the top.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/bytes.hpp"

namespace mesquite::formats {

Bytes encode_jpeg(std::span<const std::uint32_t> pixels, int width, int quality);

// Throws DataError unless it is a sound baseline JPEG that just fills `pixels`.
void decode_jpeg(ByteSpan bytes, const std::string& name, std::span<std::uint32_t> pixels, int width);

}  // namespace mesquite::formats
