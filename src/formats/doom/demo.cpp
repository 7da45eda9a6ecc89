#include "formats/doom/demo.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "formats/doom/demo_footer.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::size_t demo_header_size = 13;
constexpr std::uint8_t end_marker = 0x80;
constexpr int version_1_4 = 104;
constexpr int version_1_9 = 109;
constexpr int version_long_tics = 111;

bool is_playable(int version) {
  return (version >= version_1_4 && version <= version_1_9) || version == version_long_tics;
}

// The port that writes this version number, or nothing.
std::string_view later_port(ByteSpan bytes) {
  const int version = bytes[0];
  const std::string_view text = as_text(bytes);
  if (text.starts_with("FORM") && text.substr(0, 12).ends_with("ZDEM")) return "ZDoom";
  if (text.starts_with("\xffPR+UM")) return "a port with UMAPINFO";
  // The two order a command's bytes differently, and the header does not tell them apart.
  if (version == 110 && bytes.size() >= 2 && bytes[1] <= 4) return "TASDoom or Linux Doom 1.10";
  if (bytes.size() < 2 || bytes[1] != 0x1d) return "";
  if (version >= 200 && version <= 202) return "Boom";
  if (version == 203) return "MBF";
  if (version >= 210 && version <= 214) return "PrBoom";
  if (version == 221) return "an MBF21 port";
  return version == 255 ? "dsda-doom, in its own format" : "";
}

void check_version(const File& file, const Diagnostics& warn) {
  if (file.bytes.empty()) throw DataError(file.name, "the demo is empty", "Get a fresh copy.");
  const int version = file.bytes[0];
  if (const std::string_view port = later_port(file.bytes); !port.empty()) {
    throw DataError(file.name, fmt::format("it is a version {} demo, recorded by {}", version, port),
                    "Mesquite plays the original game's demos: play this one in that port.");
  }
  if (version <= 4) {
    throw DataError(file.name, "it is not a demo of Doom 1.4 or later",
                    "Play a demo of Heretic or Hexen with that game. Those of version 1.2 cannot be played.");
  }
  if (!is_playable(version)) {
    throw DataError(file.name, fmt::format("it is not a Doom demo: its version would be {}", version),
                    "Name an .lmp file.");
  }
  if (version < version_1_9) {
    warn(fmt::format("{}: recorded with Doom 1.{}; it plays by the rules of 1.9, and may lose sync", file.name,
                     version % 100));
  }
}

void read_header(ByteReader& in, Demo& demo) {
  if (in.size() < demo_header_size) in.fail("the demo is truncated within its header");
  demo.long_tics = in.u8() == version_long_tics;
  demo.skill = in.u8();
  demo.episode = in.u8();
  demo.map = in.u8();
  demo.deathmatch = in.u8();
  demo.respawn = in.u8() != 0;
  demo.fast = in.u8() != 0;
  demo.no_monsters = in.u8() != 0;
  demo.console_player = in.u8();
  for (bool& present : demo.present) present = in.u8() != 0;
  if (demo.skill > 4) in.fail(fmt::format("the demo's skill is {}, and there are five", demo.skill + 1));
  if (demo.console_player >= 4 || !demo.present[demo.console_player])
    in.fail("the demo's own player is not in the game");
}

TicCommand read_command(ByteReader& in, bool long_tics) {
  return {.forward = in.i8(),
          .right = in.i8(),
          .turn = long_tics ? in.i16() : static_cast<std::int16_t>(in.u8() << 8),
          .buttons = in.u8()};
}

}  // namespace

bool looks_like_demo(ByteSpan bytes) {
  if (bytes.size() < demo_header_size) return false;
  if (!later_port(bytes).empty()) return true;
  return is_playable(bytes[0]) && bytes[1] <= 4 && bytes[8] < 4 && bytes[9 + bytes[8]] == 1;
}

Demo read_demo(const File& file, const Diagnostics& warn) {
  check_version(file, warn);
  ByteReader in(file.bytes, file.name);
  Demo demo;
  read_header(in, demo);

  const auto players = static_cast<std::size_t>(std::ranges::count(demo.present, true));
  const std::size_t command_size = demo.long_tics ? 5 : 4;
  const auto at_marker = [&] { return !in.at_end() && file.bytes[in.position()] == end_marker; };
  while (!at_marker() && in.remaining() >= command_size) {
    if (demo.commands.size() == max_demo_tics * players) {
      throw DataError(file.name, "the demo is longer than the limit of 24 hours",
                      "Check that it is the file you meant.");
    }
    demo.commands.push_back(read_command(in, demo.long_tics));
  }
  demo.commands.resize(demo.commands.size() / players * players);

  if (at_marker()) {
    read_demo_footer(file.bytes.subspan(in.position() + 1), demo);
  } else {
    // As when the recorder crashed. What is there is still worth watching.
    warn(fmt::format("{}: the demo has no end marker, so it may be truncated", file.name));
  }
  return demo;
}

Bytes write_demo(const Demo& demo) {
  ByteWriter out;
  out.u8(demo.long_tics ? version_long_tics : version_1_9).u8(demo.skill).u8(demo.episode).u8(demo.map);
  out.u8(demo.deathmatch).u8(demo.respawn).u8(demo.fast).u8(demo.no_monsters).u8(demo.console_player);
  for (const bool present : demo.present) out.u8(present);
  for (const TicCommand& command : demo.commands) {
    out.u8(command.forward).u8(command.right);
    if (demo.long_tics) out.u8(command.turn);
    out.u8(command.turn >> 8).u8(command.buttons);
  }
  return out.u8(end_marker).append(write_demo_footer(demo)).release();
}

}  // namespace mesquite::formats::doom
