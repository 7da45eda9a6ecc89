#include "formats/xz.hpp"

#include <memory>

#include <fmt/core.h>
#include <lzma.h>

#include "base/error.hpp"

namespace mesquite::formats {

bool is_xz(ByteSpan bytes) {
  return as_text(bytes).starts_with(
      "\xFD"
      "7zXZ");
}

Bytes unpack_xz(const File& file, std::size_t max_size) {
  std::uint64_t max_dictionary = std::uint64_t{128} << 20;  // Twice what `xz -9` needs.
  // Left uninitialised, so that only the part that is used takes up memory.
  const auto room = std::make_unique_for_overwrite<std::uint8_t[]>(max_size);
  std::size_t read = 0;
  std::size_t written = 0;
  const lzma_ret result = lzma_stream_buffer_decode(&max_dictionary, LZMA_CONCATENATED, nullptr, file.bytes.data(),
                                                    &read, file.bytes.size(), room.get(), &written, max_size);
  if (result == LZMA_MEM_ERROR) throw std::bad_alloc();
  if (result == LZMA_BUF_ERROR) {
    throw DataError(file.name, fmt::format("it unpacks to more than the limit of {} bytes", max_size),
                    "Check that it is the file you meant.");
  }
  if (result != LZMA_OK) throw DataError(file.name, "the xz file is damaged or truncated", "Get a fresh copy.");
  return {room.get(), room.get() + written};
}

}  // namespace mesquite::formats
