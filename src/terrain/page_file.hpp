// A terrain file's pages. Any thread may read them.
#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "base/error.hpp"
#include "base/large_file.hpp"
#include "terrain/layout.hpp"

namespace mesquite::terrain {

struct PageEntry {
  std::uint64_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t check = 0;
};

// It covers the number too, so that an entry that leads to another page is caught.
std::uint32_t page_checksum(std::uint64_t number, ByteSpan bytes);
PageEntry read_entry(const LargeFile& file, const Header& header, std::uint64_t number);
// Nothing if it is missing or damaged.
std::optional<Bytes> read_packed_page(const LargeFile& file, const Header& header, std::uint64_t number);

// By its signature alone.
bool is_terrain_file(const std::filesystem::path& path);

class PageFile {
 public:
  // Throws DataError unless it is a whole, finished terrain file.
  PageFile(const std::filesystem::path& path, Diagnostics warn);

  const Header& header() const { return header_; }
  // A damaged page is made up from the coarser level. The first one gives a warning.
  Page read(PageId page) const;
  std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  LargeFile file_;
  Header header_;
  Diagnostics warn_;
  mutable std::atomic<std::uint64_t> bytes_read_ = 0;
  mutable std::atomic<bool> has_warned_ = false;
};

}  // namespace mesquite::terrain
