#include "base/bytes.hpp"

#include <zlib.h>

namespace mesquite {

std::uint32_t checksum(ByteSpan bytes, std::uint32_t so_far) {
  // zlib takes a null pointer as a request to start again.
  return bytes.empty() ? so_far : static_cast<std::uint32_t>(crc32_z(so_far, bytes.data(), bytes.size()));
}

}  // namespace mesquite
