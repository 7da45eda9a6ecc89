// .dm2 demos: what a server sent to one player, in blocks.
#pragma once

#include <cstddef>
#include <vector>

#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::games::quake2 {

inline constexpr std::size_t max_demo_block = std::size_t{64} << 10;

bool looks_like_demo(ByteSpan head);

// They borrow from the file. One that stops within a block, as after a crash, plays up to there. Throws DataError.
std::vector<ByteSpan> read_demo_blocks(const File& file, const Diagnostics& warn);

void write_demo_block(ByteWriter& out, ByteSpan messages);
void write_demo_end(ByteWriter& out);

}  // namespace mesquite::games::quake2
