#include "formats/midi_writer.hpp"

#include "base/byte_writer.hpp"

namespace mesquite::formats {
namespace {

constexpr int ticks_per_beat = 70;  // At MIDI's usual two beats a second.

std::uint32_t tick_at(std::chrono::microseconds time) {
  constexpr std::int64_t beat = 500'000;
  return static_cast<std::uint32_t>((time.count() * ticks_per_beat + beat / 2) / beat);
}

void write_variable_length(ByteWriter& out, std::uint32_t value) {
  for (const int shift : {21, 14, 7}) {
    if (value >> shift != 0) out.u8(value >> shift | 0x80);
  }
  out.u8(value & 0x7f);
}

}  // namespace

Bytes encode_midi(const Score& score) {
  using Kind = MidiMessage::Kind;
  ByteWriter track;
  track.append(Bytes{0, 0xff, 0x51, 3, 0x07, 0xa1, 0x20});  // The tempo, for programs that want it stated.
  std::uint32_t now = 0;
  for (const auto& [time, message] : score.events) {
    write_variable_length(track, tick_at(time) - now);
    now = tick_at(time);
    track.u8(static_cast<int>(message.kind) << 4 | message.channel).u8(message.first);
    if (message.kind != Kind::Program && message.kind != Kind::ChannelPressure) track.u8(message.second);
  }
  write_variable_length(track, tick_at(score.length) - now);
  track.append(Bytes{0xff, 0x2f, 0});

  ByteWriter file;
  file.append(bytes_of("MThd")).append(Bytes{0, 0, 0, 6, 0, 0, 0, 1, 0, ticks_per_beat}).append(bytes_of("MTrk"));
  for (const int shift : {24, 16, 8, 0}) file.u8(track.size() >> shift);
  return file.append(track.bytes()).release();
}

}  // namespace mesquite::formats
