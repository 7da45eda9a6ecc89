#include "formats/wolf/graphics_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::formats::wolf {
namespace {

constexpr std::string_view graphics_remedy =
    "Use VGAGRAPH, VGAHEAD and VGADICT from one whole copy of the game or mod.";
constexpr int planes = 4;

HuffmanTree tree_in(const File& dictionary) {
  ByteReader in(dictionary.bytes, dictionary.name, graphics_remedy);
  return read_huffman_tree(in);
}

}  // namespace

GraphicsFile::GraphicsFile(const File& head, const File& dictionary, File graphics)
    : chunks_(head, 3, std::move(graphics)), tree_(tree_in(dictionary)) {
  try {
    picture_sizes_ = unpack(0);
  } catch (const DataError&) {
    throw DataError(where(0), fmt::format("it cannot be unpacked with {} and {}", head.name, dictionary.name),
                    graphics_remedy);
  }
}

Bytes GraphicsFile::unpack(std::size_t chunk) const {
  ByteReader in(chunks_[chunk], where(chunk), graphics_remedy);
  const std::size_t size = in.u32();
  if (size > max_graphics_chunk_size)
    in.fail(fmt::format("it unpacks to more than the limit of {} bytes", max_graphics_chunk_size));
  return expand_huffman(in, size, tree_);
}

Picture GraphicsFile::picture(std::size_t chunk) const {
  ByteReader sizes(picture_sizes_, where(0), graphics_remedy);
  if (chunk < first_picture) sizes.fail("it is not a picture");
  sizes.seek(4 * (chunk - first_picture));
  const int width = sizes.u16();
  const int height = sizes.u16();

  // As the VGA held it: every fourth column together, four times over.
  const Bytes unpacked = unpack(chunk);
  ByteReader in(unpacked, where(chunk), graphics_remedy);
  if (width % planes != 0 || width == 0 || height == 0) in.fail(fmt::format("it is {} by {} pixels", width, height));
  const ByteSpan stored = in.take(static_cast<std::size_t>(width) * height);
  Bytes rows(stored.size());
  const std::size_t plane_size = stored.size() / planes;
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = stored[i % planes * plane_size + i / planes];
  return picture_from_rows(rows, width, height);
}

Font GraphicsFile::font(std::size_t chunk) const {
  const Bytes unpacked = unpack(chunk);
  ByteReader starts(unpacked, where(chunk), graphics_remedy);
  ByteReader widths = starts;
  ByteReader glyphs = starts;
  Font font;
  const int height = starts.u16();
  if (height > 64) starts.fail(fmt::format("its letters are {} pixels high", height));
  widths.seek(2 + 2 * font.size());
  for (Picture& letter : font) {
    const std::size_t start = starts.u16();
    const int width = widths.u8();
    glyphs.seek(width == 0 ? 0 : start);
    Bytes rows;
    for (const std::uint8_t inked : glyphs.take(static_cast<std::size_t>(width) * height))
      rows.push_back(inked != 0 ? 0 : 1);
    letter = picture_from_rows(rows, width, height, 1);
  }
  return font;
}

}  // namespace mesquite::formats::wolf
