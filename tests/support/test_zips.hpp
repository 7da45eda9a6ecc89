// Small zip archives for tests.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::test {

struct ZipEntry {
  std::string path;
  Bytes bytes;
  // What the archive says of it, which need not be true.
  std::optional<std::uint32_t> claimed_size;
  int method = 8;  // Deflate. For any other the bytes are stored as they are.
  bool is_encrypted = false;
};

Bytes make_zip(const std::vector<ZipEntry>& entries);

inline Bytes text_bytes(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace mesquite::test
