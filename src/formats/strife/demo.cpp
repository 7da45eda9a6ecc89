#include "formats/strife/demo.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"

namespace mesquite::formats::strife {
namespace {

constexpr std::size_t header_size = 16;
constexpr std::size_t command_size = 6;
constexpr std::uint8_t version = 101;
constexpr std::uint8_t end_marker = 0x80;
constexpr std::uint64_t first_player_alone = 1;

Demo read_header(ByteReader& in) {
  if (in.size() < header_size) in.fail("the demo is truncated within its header");
  if (const int stored = in.u8(); stored != version)
    in.fail(fmt::format("it is not a Strife demo: its version would be {}", stored));
  Demo demo{.skill = in.u8(), .map = in.u8()};
  if (demo.skill > 4) in.fail(fmt::format("the demo's skill is {}, and there are five", demo.skill + 1));
  in.skip(1);  // Deathmatch, which needs other players.
  demo.respawn = in.u8() != 0;
  demo.fast = in.u8() != 0;
  demo.no_monsters = in.u8() != 0;
  in.skip(1);
  return demo;
}

}  // namespace

bool looks_like_demo(ByteSpan bytes) {
  return bytes.size() >= header_size && bytes[0] == version && bytes[1] <= 4 && bytes[7] < 8 &&
         bytes[8 + bytes[7]] == 1;
}

Demo read_demo(const File& file, const Diagnostics& warn) {
  ByteReader in(file.bytes, file.name, "Name an .lmp file that Strife recorded, or get a fresh copy.");
  Demo demo = read_header(in);
  if (in.read<std::uint64_t>() != first_player_alone)
    throw DataError(file.name, "it is a demo of a network game", "Mesquite plays Strife for one player only.");
  if (in.remaining() / command_size > doom::max_demo_tics)
    throw DataError(file.name, "the demo is longer than the limit of 24 hours", "Check that it is the file you meant.");

  const auto at_marker = [&] { return !in.at_end() && file.bytes[in.position()] == end_marker; };
  while (!at_marker() && in.remaining() >= command_size) {
    demo.commands.push_back({.basic = {.forward = in.i8(),
                                       .right = in.i8(),
                                       .turn = static_cast<std::int16_t>(in.u8() << 8),
                                       .buttons = in.u8()},
                             .extras = Flags<Extra>::from_bits(in.u8()),
                             .argument = in.u8()});
  }
  if (!at_marker()) warn(fmt::format("{}: the demo has no end marker, so it may be truncated", file.name));
  return demo;
}

Bytes write_demo(const Demo& demo) {
  ByteWriter out;
  out.u8(version).u8(demo.skill).u8(demo.map).u8(0).u8(demo.respawn).u8(demo.fast).u8(demo.no_monsters).u8(0);
  out.write(first_player_alone);
  for (const auto& [basic, extras, argument] : demo.commands)
    out.u8(basic.forward).u8(basic.right).u8(basic.turn >> 8).u8(basic.buttons).u8(extras.bits).u8(argument);
  return out.u8(end_marker).release();
}

}  // namespace mesquite::formats::strife
