#include "formats/wolf/page_file.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::wolf {
namespace {

constexpr std::string_view page_remedy = "Use VSWAP from a whole copy of the game or mod.";
constexpr int sample_rate = 7042;  // The nearest that a Sound Blaster came to 7000.

using Column = std::array<std::optional<std::uint8_t>, texture_side>;

// Each run is stored as twice its bottom, where its pixels would start if it began at row 0, and twice its top.
Column read_column(ByteReader& in, ByteSpan page) {
  Column column;
  for (int runs = 0; const int bottom = in.u16() / 2; ++runs) {
    const std::uint16_t base = in.u16();
    const int top = in.u16() / 2;
    if (bottom > texture_side || runs == texture_side) in.fail("a column leaves the sprite");
    for (int y = top; y < bottom; ++y) {
      const auto place = static_cast<std::uint16_t>(base + y);
      if (place >= page.size()) in.fail("a column's pixels lie outside the page");
      column[y] = page[place];
    }
  }
  return column;
}

void append(Picture& picture, const Column& column) {
  for (std::uint16_t y = 0; y < texture_side; ++y) {
    if (!column[y]) continue;
    if (y == 0 || !column[y - 1])
      picture.runs.push_back({.top = y, .first_pixel = static_cast<std::uint32_t>(picture.pixels.size())});
    ++picture.runs.back().length;
    picture.pixels.push_back(*column[y]);
  }
  picture.column_starts.push_back(picture.runs.size());
}

}  // namespace

PageFile::PageFile(File file) : file_(std::move(file)) {
  ByteReader offsets(file_.bytes, file_.name, page_remedy);
  const std::size_t count = offsets.u16();
  first_sprite_ = offsets.u16();
  first_sound_ = offsets.u16();
  if (first_sprite_ > first_sound_ || first_sound_ > count)
    offsets.fail("its walls, sprites and sounds are out of order");
  ByteReader sizes = offsets;
  sizes.skip(4 * count);
  while (pages_.size() < count) {
    const std::size_t offset = offsets.u32();
    const std::size_t size = sizes.u16();
    if (offset != 0 && offset + size > file_.bytes.size())
      offsets.fail(fmt::format("it is cut short in page {} of {}", pages_.size(), count));
    pages_.push_back(offset == 0 ? ByteSpan{} : file_.bytes.subspan(offset, size));
  }
}

// The last page lists the sounds.
std::size_t PageFile::sound_count() const { return first_sound_ < pages_.size() ? pages_.back().size() / 4 : 0; }

PageFile::SoundPlace PageFile::place_of_sound(std::size_t number) const {
  if (number >= sound_count()) return {};
  ByteReader in(pages_.back().subspan(4 * number), where(pages_.size() - 1), page_remedy);
  return {.first_page = first_sound_ + in.u16(), .size = in.u16()};
}

bool PageFile::has_sound(std::size_t number) const {
  const auto [first_page, size] = place_of_sound(number);
  return size != 0 && first_page + 1 < pages_.size() && !pages_[first_page].empty();
}

WallTexels PageFile::wall(std::size_t number) const {
  ByteReader in(has_wall(number) ? pages_[number] : ByteSpan{}, where(number), page_remedy);
  WallTexels texels;
  std::ranges::copy(in.take(texels.size()), texels.begin());
  return texels;
}

Picture PageFile::sprite(std::size_t number) const {
  const ByteSpan page = has_sprite(number) ? pages_[first_sprite_ + number] : ByteSpan{};
  ByteReader starts(page, where(first_sprite_ + number), page_remedy);
  ByteReader columns = starts;
  const int left = starts.u16();
  const int right = starts.u16();
  Picture picture{.width = texture_side, .height = texture_side, .column_starts = {0}};
  for (int x = 0; x < texture_side; ++x) {
    const bool stored = x >= left && x <= right;
    if (stored) columns.seek(starts.u16());
    append(picture, stored ? read_column(columns, page) : Column{});
  }
  return picture;
}

Sound PageFile::sound(std::size_t number) const {
  const auto [first_page, size] = place_of_sound(number);
  Sound sound{.sample_rate = sample_rate};
  for (std::size_t page = first_page; page + 1 < pages_.size() && sound.samples.size() < size; ++page) {
    const ByteSpan samples = pages_[page].first(std::min(pages_[page].size(), size - sound.samples.size()));
    for (const std::uint8_t sample : samples) sound.samples.push_back(static_cast<std::int16_t>((sample - 128) * 256));
  }
  return sound;
}

std::string PageFile::where(std::size_t page) const { return fmt::format("{}: page {}", file_.name, page); }

}  // namespace mesquite::formats::wolf
