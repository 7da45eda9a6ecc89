#include "formats/doom/demo_raven.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "formats/doom/demo_footer.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::uint8_t raven_end_marker = 0x80;
// Later ports keep these in the first player's byte.
constexpr std::uint8_t respawn_bit = 0x20;
constexpr std::uint8_t long_tics_bit = 0x10;
constexpr std::uint8_t no_monsters_bit = 0x02;
constexpr std::uint8_t option_bits = respawn_bit | long_tics_bit | no_monsters_bit;

std::size_t seats_of(RavenFormat format) { return format == RavenFormat::HexenForEight ? 8 : 4; }
bool has_classes(RavenFormat format) { return format != RavenFormat::Heretic; }
std::size_t header_size(RavenFormat format) { return 3 + seats_of(format) * (has_classes(format) ? 2 : 1); }
std::size_t command_size(const RavenDemo& demo) { return demo.long_tics ? 7 : 6; }
std::size_t players_in(const RavenDemo& demo) { return std::ranges::count(demo.present, true); }
std::string_view game_of(RavenFormat format) { return has_classes(format) ? "Hexen" : "Heretic"; }

// Nothing if it is not a header of that format.
std::optional<RavenDemo> read_header(ByteSpan bytes, RavenFormat format) {
  if (bytes.size() < header_size(format)) return std::nullopt;
  const std::uint8_t options = bytes[3];
  RavenDemo demo{.long_tics = (options & long_tics_bit) != 0,
                 .skill = bytes[0],
                 .episode = bytes[1],
                 .map = bytes[2],
                 .respawn = (options & respawn_bit) != 0,
                 .no_monsters = (options & no_monsters_bit) != 0};
  if (demo.skill > 4 || demo.episode > 9 || demo.map > (has_classes(format) ? 99 : 9)) return std::nullopt;
  for (std::size_t seat = 0, at = 3; seat < seats_of(format); ++seat) {
    const int present = bytes[at++] & ~(seat == 0 ? option_bits : 0);
    demo.present[seat] = present != 0;
    if (has_classes(format)) demo.classes[seat] = bytes[at++];
    if (present > 1 || demo.classes[seat] > 2) return std::nullopt;
  }
  return players_in(demo) != 0 ? std::optional(demo) : std::nullopt;
}

// Where its marker is, or else past the end.
std::size_t end_of_commands(ByteSpan bytes, RavenFormat format, const RavenDemo& demo) {
  std::size_t at = header_size(format);
  while (at < bytes.size() && bytes[at] != raven_end_marker) at += command_size(demo);
  return at;
}

bool fits_format(ByteSpan bytes, RavenFormat format) {
  const auto demo = read_header(bytes, format);
  if (!demo) return false;
  const std::size_t end = end_of_commands(bytes, format, *demo);
  return end + 1 == bytes.size() || (end < bytes.size() && as_text(bytes.subspan(end + 1)).starts_with("PWAD"));
}

}  // namespace

bool has_raven_header(ByteSpan bytes) {
  const auto demo = read_header(bytes, RavenFormat::Heretic);
  return (demo || read_header(bytes, RavenFormat::HexenForFour)) && bytes[2] != 0;
}

std::vector<RavenFormat> raven_formats_of(ByteSpan bytes) {
  std::vector formats{RavenFormat::Heretic, RavenFormat::HexenForFour, RavenFormat::HexenForEight};
  std::erase_if(formats, [bytes](RavenFormat format) { return !fits_format(bytes, format); });
  return formats;
}

RavenDemo read_raven_demo(const File& file, RavenFormat format, const Diagnostics& warn) {
  if (const auto fitting = raven_formats_of(file.bytes); !fitting.empty() && !fits_format(file.bytes, format)) {
    if (has_classes(fitting.back()) != has_classes(format))
      throw DataError(file.name, fmt::format("it is a demo of {}", game_of(fitting.back())), "Play it with that game.");
    format = fitting.back();
  }
  auto header = read_header(file.bytes, format);
  if (!header) {
    throw DataError(file.name,
                    fmt::format("it is not a demo of {}, or is truncated within its header", game_of(format)),
                    "Name an .lmp file, with the game that it was recorded with.");
  }
  RavenDemo& demo = *header;
  const std::size_t end = end_of_commands(file.bytes, format, demo);
  const std::size_t tics =
      (std::min(end, file.bytes.size()) - header_size(format)) / command_size(demo) / players_in(demo);
  if (tics > max_demo_tics)
    throw DataError(file.name, "the demo is longer than the limit of 24 hours", "Check that it is the file you meant.");

  ByteReader in(file.bytes.subspan(header_size(format)), file.name);
  demo.commands.resize(tics * players_in(demo));
  for (TicCommand& command : demo.commands) {
    command = {.forward = in.i8(),
               .right = in.i8(),
               .turn = demo.long_tics ? in.i16() : static_cast<std::int16_t>(in.u8() << 8),
               .buttons = in.u8(),
               .gestures = in.u8(),
               .item = in.u8()};
  }
  if (end >= file.bytes.size()) {
    warn(fmt::format("{}: the demo has no end marker, so it may be truncated", file.name));
    return std::move(demo);
  }
  Demo noted;
  read_demo_footer(file.bytes.subspan(end + 1), noted);
  demo.game = std::move(noted.game);
  demo.mods = std::move(noted.mods);
  demo.flags = std::move(noted.flags);
  return std::move(demo);
}

Bytes write_raven_demo(const RavenDemo& demo, RavenFormat format) {
  ByteWriter out;
  out.u8(demo.skill).u8(demo.episode).u8(demo.map);
  const int options = (demo.respawn ? respawn_bit : 0) | (demo.long_tics ? long_tics_bit : 0) |
                      (demo.no_monsters ? no_monsters_bit : 0);
  for (std::size_t seat = 0; seat < seats_of(format); ++seat) {
    out.u8((demo.present[seat] ? 1 : 0) | (seat == 0 ? options : 0));
    if (has_classes(format)) out.u8(demo.classes[seat]);
  }
  for (const TicCommand& command : demo.commands) {
    out.u8(command.forward).u8(command.right);
    if (demo.long_tics) out.u8(command.turn);
    out.u8(command.turn >> 8).u8(command.buttons).u8(command.gestures).u8(command.item);
  }
  return out.u8(raven_end_marker)
      .append(write_demo_footer({.game = demo.game, .mods = demo.mods, .flags = demo.flags}))
      .release();
}

}  // namespace mesquite::formats::doom
