// A terrain file while it is being built, under a name of its own. Pages are added in order, so what an interrupted
// build left is good up to its first bad page.
#pragma once

#include <filesystem>
#include <span>

#include "base/large_file.hpp"
#include "terrain/layout.hpp"

namespace mesquite::terrain {

// Its functions throw DataError.
class Draft {
 public:
  // It takes up an earlier draft with the same header.
  Draft(const std::filesystem::path& output, const Header& header, std::uint64_t expected_size);

  const Header& header() const { return header_; }
  std::uint64_t pages_done() const { return pages_done_; }

  void append(std::span<const Bytes> pages);
  // One that is done. Any thread may call this.
  Page read(PageId page) const;
  // Gives it the output's name.
  void finish();

 private:
  void require_room(std::uint64_t expected_size) const;

  std::filesystem::path output_;
  LargeFile file_;
  Header header_;
  std::uint64_t pages_done_ = 0;
  std::uint64_t end_;
};

}  // namespace mesquite::terrain
