// A file of chunks, with their offsets in a file of its own: VGAGRAPH with VGAHEAD, and AUDIOT with AUDIOHED.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::wolf {

inline constexpr std::size_t max_chunks = 4096;

class ChunkFile {
 public:
  // The offsets are of three bytes for graphics, and four for audio. Throws DataError.
  ChunkFile(const File& head, std::size_t offset_size, File data);

  std::size_t size() const { return chunks_.size(); }
  // Empty for one that is left out, or past the end.
  ByteSpan operator[](std::size_t chunk) const { return chunk < size() ? chunks_[chunk] : ByteSpan{}; }
  // "VGAGRAPH.WL1: chunk 12", for messages.
  std::string where(std::size_t chunk) const;

 private:
  File data_;
  std::vector<ByteSpan> chunks_;
};

}  // namespace mesquite::formats::wolf
