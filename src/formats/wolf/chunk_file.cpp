#include "formats/wolf/chunk_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/error.hpp"

namespace mesquite::formats::wolf {

ChunkFile::ChunkFile(const File& head, std::size_t offset_size, File data) : data_(std::move(data)) {
  constexpr std::string_view remedy = "Use both files from one whole copy of the game or mod.";
  ByteReader in(head.bytes, head.name, remedy);
  const std::size_t offsets = in.size() / offset_size;
  if (offsets < 2 || in.size() % offset_size != 0) in.fail("it is cut short");
  if (offsets > max_chunks + 1) in.fail(fmt::format("it lists more than the limit of {} chunks", max_chunks));

  // Each chunk ends where the next that is present begins. The last offset is only an end.
  const std::size_t left_out = (std::size_t{1} << 8 * offset_size) - 1;
  ByteSpan* open = nullptr;
  std::size_t start = 0;
  chunks_.resize(offsets);
  for (ByteSpan& chunk : chunks_) {
    std::size_t offset = 0;
    for (std::size_t i = 0; i < offset_size; ++i) offset |= std::size_t{in.u8()} << 8 * i;
    if (offset == left_out) continue;
    if (offset < start) in.fail("its offsets are out of order");
    if (offset > data_.bytes.size()) {
      throw DataError(data_.name,
                      fmt::format("it has {} bytes, fewer than {} lists: it is cut short, or from another edition",
                                  data_.bytes.size(), head.name),
                      remedy);
    }
    if (open != nullptr) *open = data_.bytes.subspan(start, offset - start);
    open = &chunk;
    start = offset;
  }
  chunks_.pop_back();
  // Copying over old serial lines padded files a little.
  constexpr std::size_t most_padding = 1024;
  if (data_.bytes.size() > start + most_padding) {
    throw DataError(data_.name,
                    fmt::format("it has {} bytes, more than the {} that {} lists: they are from two editions",
                                data_.bytes.size(), start, head.name),
                    remedy);
  }
}

std::string ChunkFile::where(std::size_t chunk) const { return fmt::format("{}: chunk {}", data_.name, chunk); }

}  // namespace mesquite::formats::wolf
