// Zip archives, read from memory so that one can lie inside another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"

struct zip;

namespace mesquite::vfs {

inline constexpr std::size_t max_zip_entries = 20'000;

// For one thread at a time. Its functions throw DataError.
class Zip {
 public:
  struct Entry {
    std::string path;      // With '/' between folders. It is the archive's own text: never write to it.
    std::size_t size = 0;  // Unpacked, as the archive claims. Reading never gives more.
    std::size_t index = 0;
    std::uint32_t checksum = 0;  // Its CRC-32, as the archive claims.
  };

  static bool has_signature(ByteSpan bytes);

  explicit Zip(File file);

  const File& file() const { return file_; }
  // The files, without the folders, in the archive's order.
  std::span<const Entry> entries() const { return entries_; }
  // "mods/castle.zip/castle.wad"
  std::string name_of(const Entry& entry) const;

  // Allocates the entry's size, so the caller must have set a limit on that.
  File read(const Entry& entry) const;
  // Up to `count` bytes from its start.
  Bytes read_head(const Entry& entry, std::size_t count) const;

 private:
  File file_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::vector<Entry> entries_;
};

}  // namespace mesquite::vfs
