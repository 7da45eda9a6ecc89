#include "formats/wolf/audio_chunks.hpp"

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats::wolf {
namespace {

constexpr std::string_view audio_remedy = "Use AUDIOT and AUDIOHED from one whole copy of the game or mod.";

std::size_t read_effect_header(ByteReader& in) {
  const std::size_t ticks = in.u32();
  if (ticks > max_effect_ticks)
    in.fail(fmt::format("it lasts longer than the limit of {} seconds", max_effect_ticks / effect_ticks_per_second));
  in.skip(2);
  return ticks;
}

}  // namespace

int read_priority(ByteSpan chunk, const std::string& where) {
  ByteReader in(chunk, where, audio_remedy);
  in.skip(4);
  return in.u16();
}

Beeps read_speaker_effect(ByteSpan chunk, const std::string& where) {
  constexpr float timer_hertz = 1'193'182;
  ByteReader in(chunk, where, audio_remedy);
  Beeps beeps{.ticks_per_second = effect_ticks_per_second};
  for (const std::uint8_t period : in.take(read_effect_header(in)))
    beeps.hertz.push_back(period == 0 ? 0 : timer_hertz / (60 * period));
  return beeps;
}

// An instrument for the chip's first voice, and then a pitch for each tick.
FmRecording read_adlib_effect(ByteSpan chunk, const std::string& where) {
  constexpr std::uint8_t pitch_register = 0xa0;
  constexpr std::uint8_t key_register = 0xb0;
  constexpr auto release_ticks = static_cast<std::uint16_t>(adlib_release_seconds * effect_ticks_per_second);
  ByteReader in(chunk, where, audio_remedy);
  const std::size_t ticks = read_effect_header(in);
  FmRecording recording{.ticks_per_second = effect_ticks_per_second};
  for (const std::uint8_t address : {0x20, 0x23, 0x40, 0x43, 0x60, 0x63, 0x80, 0x83, 0xe0, 0xe3})
    recording.writes.push_back({address, in.u8()});
  in.skip(6);  // The game ignores the instrument's feedback, and the rest is its editor's.
  const std::uint8_t key_down = 0x20 | (in.u8() & 7) << 2;
  for (const std::uint8_t pitch : in.take(ticks)) {
    if (pitch != 0) recording.writes.push_back({pitch_register, pitch});
    recording.writes.push_back({key_register, pitch != 0 ? key_down : std::uint8_t{}, 1});
  }
  recording.writes.push_back({key_register, 0, release_ticks});
  return recording;
}

FmRecording read_imf(ByteSpan chunk, const std::string& where) {
  ByteReader in(chunk, where, audio_remedy);
  FmRecording recording{.ticks_per_second = 700};
  recording.writes.resize(in.u16() / 4);
  for (FmRecording::Write& write : recording.writes) write = {in.u8(), in.u8(), in.u16()};
  return recording;
}

}  // namespace mesquite::formats::wolf
