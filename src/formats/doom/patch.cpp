#include "formats/doom/patch.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::uint8_t end_of_column = 0xFF;

// Returns how many posts it read.
std::size_t read_column(ByteReader& in, Picture& picture) {
  std::size_t posts = 0;
  int top = -1;
  for (int stored_top = in.u8(); stored_top != end_of_column; stored_top = in.u8(), ++posts) {
    // A byte cannot hold a row past 254, so a tall patch counts on from the post above.
    top = stored_top <= top ? top + stored_top : stored_top;
    if (top >= max_picture_side) in.fail(fmt::format("a column is over {} pixels tall", max_picture_side));
    const std::uint8_t length = in.u8();
    const ByteSpan padded = in.take(length + 2);
    if (length == 0) continue;
    picture.runs.push_back({.top = static_cast<std::uint16_t>(top),
                            .length = length,
                            .first_pixel = static_cast<std::uint32_t>(picture.pixels.size())});
    picture.pixels.insert(picture.pixels.end(), padded.begin() + 1, padded.end() - 1);
  }
  return posts;
}

}  // namespace

Picture read_patch(const vfs::Lump& lump) {
  ByteReader in(lump.bytes, lump.where(), "Convert it to Doom's picture format in a WAD editor.");
  if (as_text(lump.bytes).starts_with("\x89PNG")) in.fail("it is a PNG, which needs a ZDoom-family port");

  Picture picture{.width = in.i16(), .height = in.i16(), .origin_x = in.i16(), .origin_y = in.i16()};
  if (picture.width < 1 || picture.height < 0 || picture.width > max_picture_side ||
      picture.height > max_picture_side) {
    in.fail(fmt::format("its size is {}x{}, and a side must be from 1 to {}", picture.width, picture.height,
                        max_picture_side));
  }

  in.expect_entries(picture.width, sizeof(std::uint32_t));
  std::vector<std::uint32_t> offsets(picture.width);
  for (std::uint32_t& offset : offsets) offset = in.u32();

  picture.column_starts.reserve(offsets.size() + 1);
  picture.column_starts.push_back(0);
  std::size_t posts = 0;
  for (const std::uint32_t offset : offsets) {
    in.seek(offset);
    posts += read_column(in, picture);
    picture.column_starts.push_back(static_cast<std::uint32_t>(picture.runs.size()));
    if (std::max(posts, picture.pixels.size()) > max_picture_pixels)
      in.fail(fmt::format("it has over {} pixels", max_picture_pixels));
  }
  return picture;
}

}  // namespace mesquite::formats::doom
