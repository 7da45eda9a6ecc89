#include "formats/wolf/demo.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "formats/wolf/map_file.hpp"

namespace mesquite::formats::wolf {
namespace {

constexpr std::size_t header_size = 4;
constexpr std::size_t frame_size = 3;
constexpr int hardest_skill = 3;
// Plus the skill. The original leaves the byte as it finds it, so only these three values count.
constexpr int skill_mark = 0xd0;

}  // namespace

bool looks_like_demo(ByteSpan head, bool may_go_on, bool is_named_so) {
  if (head.size() < header_size || head[0] >= max_maps) return false;
  const std::size_t size = head[1] | head[2] << 8;
  if (size < header_size || (size - header_size) % frame_size != 0) return false;
  const bool has_usual_spare = head[3] == 0 || (head[3] >= skill_mark && head[3] < skill_mark + hardest_skill);
  return is_named_so || size == head.size() || (may_go_on && size > head.size() && has_usual_spare);
}

Demo read_demo(const File& file) {
  ByteReader in(file.bytes, file.name, "It is damaged, or is not a demo of Wolfenstein 3D or Spear of Destiny.");
  Demo demo{.map = in.u8()};
  const std::size_t size = in.u16();
  if (const int noted = in.u8() - skill_mark; noted >= 0 && noted < hardest_skill) demo.skill = noted;
  if (size < header_size || size > in.size() || (size - header_size) % frame_size != 0) {
    in.fail(fmt::format("it gives its length as {} bytes, and has {}", size, in.size()));
  }
  while (in.position() < size) demo.frames.push_back({.buttons = in.u8(), .turn = in.i8(), .move = in.i8()});
  return demo;
}

Bytes write_demo(const Demo& demo) {
  const auto frames = std::span(demo.frames).first(std::min(demo.frames.size(), max_demo_frames));
  ByteWriter out;
  out.u8(demo.map)
      .u16(header_size + frame_size * frames.size())
      .u8(demo.skill == hardest_skill ? 0 : skill_mark + demo.skill);
  for (const DemoFrame& frame : frames) out.u8(frame.buttons).u8(frame.turn).u8(frame.move);
  return out.release();
}

}  // namespace mesquite::formats::wolf
