// The BLOCKMAP lump: a header, an offset for each cell, and lists of lines, all in 16-bit words.
#pragma once

#include <optional>

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// Nothing if the lump is empty, has outgrown its offsets, or does not describe a map with that many lines.
std::optional<Blockmap> read_blockmap(ByteSpan lump, std::size_t line_count);

// Equal lists are stored once. Empty if the offsets cannot reach them all, which tells any port to build its own.
Bytes write_blockmap(const Blockmap& blockmap);

}  // namespace mesquite::formats::doom
