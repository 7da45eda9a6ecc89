#include "formats/quake/demo.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/text.hpp"

namespace mesquite::formats::quake {
namespace {

constexpr std::size_t block_header_size = 16;

// Of the line with the track's number. Zero if there is none.
std::size_t header_size(ByteSpan bytes) {
  const std::string_view start = as_text(bytes).substr(0, 13);
  const std::size_t end = start.find_first_not_of("-0123456789 \t\r");
  return end != std::string_view::npos && end > 0 && start[end] == '\n' ? end + 1 : 0;
}

}  // namespace

bool looks_like_demo(ByteSpan head) {
  const std::size_t start = header_size(head);
  if (start == 0 || head.size() <= start + block_header_size) return false;
  const std::size_t size = ByteReader(head.subspan(start), {}).u32();
  return size > 0 && size <= max_demo_message;
}

Demo read_demo(const File& file, const Diagnostics& warn) {
  ByteReader in(file.bytes, file.name);
  if (!looks_like_demo(file.bytes)) in.fail("it is not a Quake demo");
  Demo demo{.track = truncated(leading_number(as_text(in.take(header_size(file.bytes)))))};
  bool is_cut_short = false;
  while (!is_cut_short && in.remaining() >= block_header_size) {
    const std::size_t size = in.u32();
    const Vec3 angles{in.f32(), in.f32(), in.f32()};
    if (size > max_demo_message || !is_finite(angles)) in.fail(fmt::format("block {} is damaged", demo.blocks.size()));
    is_cut_short = size > in.remaining();
    if (!is_cut_short && size > 0) demo.blocks.push_back({angles, in.take(size)});
  }
  if (demo.blocks.empty()) in.fail("it is truncated: it ends in its first block");
  if (is_cut_short || !in.at_end())
    warn(fmt::format("{}: it is truncated, and plays up to block {}", file.name, demo.blocks.size()));
  return demo;
}

void write_demo_header(ByteWriter& out) { out.append(bytes_of("-1\n")); }

void write_demo_block(ByteWriter& out, const DemoBlock& block) {
  out.u32(block.message.size()).f32(block.angles.x).f32(block.angles.y).f32(block.angles.z).append(block.message);
}

}  // namespace mesquite::formats::quake
