// VGAGRAPH, with VGAHEAD and VGADICT: pictures, fonts, texts and demos, each packed by Huffman coding.
#pragma once

#include <array>

#include "formats/picture.hpp"
#include "formats/wolf/chunk_file.hpp"
#include "formats/wolf/compression.hpp"

namespace mesquite::formats::wolf {

inline constexpr std::size_t max_graphics_chunk_size = std::size_t{1} << 20;  // Once unpacked.

// By character. Each is drawn in index 0, to be recoloured.
using Font = std::array<Picture, 256>;

// Its functions throw DataError.
class GraphicsFile {
 public:
  GraphicsFile(const File& head, const File& dictionary, File graphics);

  std::size_t size() const { return chunks_.size(); }
  bool has(std::size_t chunk) const { return !chunks_[chunk].empty(); }
  std::string where(std::size_t chunk) const { return chunks_.where(chunk); }

  // Fonts come before the pictures, and tiles, texts and demos after them.
  static constexpr std::size_t first_picture = 3;
  std::size_t picture_count() const { return picture_sizes_.size() / 4; }

  Bytes unpack(std::size_t chunk) const;
  Picture picture(std::size_t chunk) const;
  Font font(std::size_t chunk) const;

 private:
  ChunkFile chunks_;
  HuffmanTree tree_;
  Bytes picture_sizes_;
};

}  // namespace mesquite::formats::wolf
