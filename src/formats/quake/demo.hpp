// Quake's demos: what a server sent to one player, with where they were looking.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/byte_writer.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake {

inline constexpr std::size_t max_demo_message = std::size_t{1} << 20;

struct DemoBlock {
  Vec3 angles;
  ByteSpan message;
};

struct Demo {
  int track = -1;  // If positive, the music in place of the maps' own.
  std::vector<DemoBlock> blocks;
};

bool looks_like_demo(ByteSpan head);

// It borrows from the file. One that stops within a block, as after a crash, plays up to there. Throws DataError.
Demo read_demo(const File& file, const Diagnostics& warn);

void write_demo_header(ByteWriter& out);
void write_demo_block(ByteWriter& out, const DemoBlock& block);

}  // namespace mesquite::formats::quake
