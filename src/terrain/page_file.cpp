#include "terrain/page_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/tolerance.hpp"
#include "terrain/page_codec.hpp"

namespace mesquite::terrain {

std::uint32_t page_checksum(std::uint64_t number, ByteSpan bytes) {
  return checksum(bytes, static_cast<std::uint32_t>(number + 1));
}

PageEntry read_entry(const LargeFile& file, const Header& header, std::uint64_t number) {
  const Bytes entry = file.read(header.entry_offset(number), Header::entry_size);
  if (entry.size() < Header::entry_size) return {};
  ByteReader in(entry, {});
  return {in.read<std::uint64_t>(), in.u32(), in.u32()};
}

std::optional<Bytes> read_packed_page(const LargeFile& file, const Header& header, std::uint64_t number) {
  constexpr std::size_t largest = 8 * page_area;
  const PageEntry entry = read_entry(file, header, number);
  if (entry.size == 0 || entry.size > largest || entry.offset > file.size()) return std::nullopt;
  Bytes bytes = file.read(entry.offset, entry.size);
  return page_checksum(number, bytes) == entry.check ? std::optional(std::move(bytes)) : std::nullopt;
}

bool is_terrain_file(const std::filesystem::path& path) {
  return or_warning(ignore_warning, [&] { return as_text(LargeFile(path).read(0, signature.size())) == signature; });
}

PageFile::PageFile(const std::filesystem::path& path, Diagnostics warn)
    : file_(path), header_(read_header(file_.read(0, Header::size), path)), warn_(std::move(warn)) {
  if (header_.file_size == 0)
    throw DataError(path.native(), "its build was not finished", "Repeat the `terrain build` command to resume it.");
  if (file_.size() < header_.file_size) {
    throw DataError(path.native(), fmt::format("it is cut short, at {} of {} bytes", file_.size(), header_.file_size),
                    "Copy or download it again.");
  }
}

Page PageFile::read(PageId page) const {
  try {
    if (const std::optional<Bytes> bytes = read_packed_page(file_, header_, header_.number_of(page))) {
      bytes_read_ += Header::entry_size + bytes->size();
      return decode_page(*bytes, page.layer, header_.height_step, file_.path());
    }
  } catch (const DataError&) {  // NOLINT(bugprone-empty-catch): it is damaged, as one with a wrong checksum is.
  }
  const auto [x, y] = page.cell;
  if (!has_warned_.exchange(true)) {
    warn_(fmt::format("{}: page {},{} of level {} of its {} is damaged. Any such page shows the coarser level",
                      file_.path().native(), x, y, page.level, page.layer == Layer::Heights ? "heights" : "colours"));
  }
  if (page.level + 1 < header_[page.layer].levels())
    return enlarge_quarter(read({page.layer, page.level + 1, {x / 2, y / 2}}), page.layer, {x % 2, y % 2});
  Page blank(page_area, page.layer == Layer::Heights ? 0 : 0xFF80'8080);
  return blank;
}

}  // namespace mesquite::terrain
