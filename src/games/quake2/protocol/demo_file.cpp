#include "games/quake2/protocol/demo_file.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "games/quake2/protocol/messages.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::uint32_t end_mark = 0xFFFFFFFF;

}  // namespace

// Later ports' versions count, so that they are refused by name.
bool looks_like_demo(ByteSpan head) {
  constexpr std::size_t least_size = 9;
  constexpr int newest_known_version = 9999;
  if (head.size() < least_size) return false;
  ByteReader in(head, {});
  if (const std::size_t size = in.u32(); size < least_size || size > max_demo_block) return false;
  if (in.u8() != message::NewLevel::code) return false;
  const int version = in.i32();
  return version >= oldest_demo_version && version <= newest_known_version;
}

std::vector<ByteSpan> read_demo_blocks(const File& file, const Diagnostics& warn) {
  ByteReader in(file.bytes, file.name);
  if (!looks_like_demo(file.bytes)) in.fail("it is not a Quake II demo");
  std::vector<ByteSpan> blocks;
  while (in.remaining() >= sizeof end_mark) {
    const std::size_t size = in.u32();
    if (size == end_mark) return blocks;
    if (size > max_demo_block) in.fail(fmt::format("block {} is damaged", blocks.size()));
    if (size > in.remaining()) break;
    if (size > 0) blocks.push_back(in.take(size));
  }
  if (blocks.empty()) in.fail("it is truncated: it ends in its first block");
  warn(fmt::format("{}: it is truncated, and plays up to block {}", file.name, blocks.size()));
  return blocks;
}

void write_demo_block(ByteWriter& out, ByteSpan messages) { out.u32(messages.size()).append(messages); }

void write_demo_end(ByteWriter& out) { out.u32(end_mark); }

}  // namespace mesquite::games::quake2
