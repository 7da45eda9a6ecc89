#include "terrain/build/draft.hpp"

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "base/output_path.hpp"
#include "terrain/page_codec.hpp"
#include "terrain/page_file.hpp"

namespace mesquite::terrain {

namespace fs = std::filesystem;

Draft::Draft(const fs::path& output, const Header& header, std::uint64_t expected_size)
    : output_(prepare_output(output)),
      file_(output_.native() + ".partial", LargeFile::Access::Change),
      header_(header),
      end_(header.entry_offset(header.page_count())) {
  const Bytes start = write_header(header);
  if (file_.read(0, Header::size) != start) file_.resize(0);
  for (; pages_done_ < header.page_count(); ++pages_done_) {
    const std::optional<Bytes> page = read_packed_page(file_, header, pages_done_);
    if (!page) break;
    end_ += page->size();
  }
  require_room(expected_size);
  file_.resize(end_);
  file_.write(0, start);
}

void Draft::require_room(std::uint64_t expected_size) const {
  std::error_code error;
  const std::uint64_t free = fs::space(output_.parent_path(), error).available;
  const double share_left = 1 - static_cast<double>(pages_done_) / static_cast<double>(header_.page_count());
  const double needed = share_left * static_cast<double>(expected_size);
  if (error || needed <= static_cast<double>(free)) return;
  if (pages_done_ == 0) fs::remove(file_.path(), error);
  throw DataError(output_.native(),
                  fmt::format("it needs about {:.0f} MB, and the disk has {} MB free", needed / 1e6, free / 1'000'000),
                  "Make room, or write it elsewhere.");
}

void Draft::append(std::span<const Bytes> pages) {
  ByteWriter entries;
  std::uint64_t number = pages_done_;
  for (const Bytes& page : pages) {
    file_.write(end_, page);
    entries.write(end_).u32(page.size()).u32(page_checksum(number++, page));
    end_ += page.size();
  }
  file_.write(header_.entry_offset(pages_done_), entries.bytes());
  pages_done_ = number;
}

Page Draft::read(PageId page) const {
  const std::optional<Bytes> bytes = read_packed_page(file_, header_, header_.number_of(page));
  if (!bytes) throw DataError(file_.path().native(), "a page has changed since it was written", "Check the disk.");
  return decode_page(*bytes, page.layer, header_.height_step, file_.path());
}

void Draft::finish() {
  header_.file_size = end_;
  file_.write(0, write_header(header_));
  file_.rename(output_);
}

}  // namespace mesquite::terrain
