#include "formats/doom/mus.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "base/byte_reader.hpp"

namespace mesquite::formats::doom {
namespace {

using Kind = MidiMessage::Kind;
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 140>>;

constexpr std::string_view signature = "MUS\x1a";

enum class Action : std::uint8_t { Release, Press, Bend, Switch, Control, EndOfBar, EndOfSong, Unused };

// By MUS number. Number 0 chooses the instrument instead, and those from 10 on are switches, without a value.
constexpr std::array<std::uint8_t, 15> controllers{0,
                                                   controller::fine_bank,
                                                   controller::modulation,
                                                   controller::volume,
                                                   controller::pan,
                                                   controller::expression,
                                                   controller::reverb,
                                                   controller::chorus,
                                                   controller::sustain_pedal,
                                                   controller::soft_pedal,
                                                   controller::all_sound_off,
                                                   controller::all_notes_off,
                                                   controller::mono,
                                                   controller::poly,
                                                   controller::reset_all};

std::optional<MidiMessage> control(int channel, std::size_t number, int value) {
  if (number >= controllers.size()) return std::nullopt;
  return MidiMessage::checked(Kind::Controller, channel, controllers[number], value);
}

// A note without a velocity has the channel's last.
std::optional<MidiMessage> read_message(ByteReader& in, Action action, int channel, int& velocity) {
  if (action == Action::EndOfBar) return std::nullopt;
  const int operand = in.u8();
  switch (action) {
    case Action::Release: return MidiMessage::checked(Kind::NoteOff, channel, operand & 0x7f);
    case Action::Press:
      if (operand >= 0x80) velocity = in.u8() & 0x7f;
      return MidiMessage::checked(Kind::NoteOn, channel, operand & 0x7f, velocity);
    case Action::Bend: return MidiMessage::checked(Kind::PitchBend, channel, operand % 2 * 64, operand / 2);
    case Action::Switch: return operand >= 10 ? control(channel, operand, 0) : std::nullopt;
    case Action::Control:
      if (operand == 0) return MidiMessage::checked(Kind::Program, channel, in.u8() & 0x7f);
      return control(channel, operand, in.u8());
    default: return std::nullopt;
  }
}

Ticks read_delay(ByteReader& in) {
  constexpr Ticks too_long = Ticks(max_score_length) + Ticks(1);
  Ticks delay{};
  for (bool more = true; more;) {
    const std::uint8_t byte = in.u8();
    delay = std::min(too_long, delay * 128 + Ticks(byte & 0x7f));
    more = byte >= 0x80;
  }
  return delay;
}

}  // namespace

bool is_mus(ByteSpan bytes) { return as_text(bytes).starts_with(signature); }

Score read_mus(ByteSpan bytes, std::string_view where) {
  ByteReader in(bytes, std::string(where), "Convert the song again from its MIDI file, or use that file itself.");
  if (as_text(in.take(signature.size())) != signature) in.fail("it is not a MUS song");
  in.skip(2);  // The length, which is too short a field for long songs.
  in.seek(in.u16());

  Score score;
  Ticks now{};
  std::array<int, midi_channel_count> velocities;
  velocities.fill(127);
  for (std::size_t count = 1; !in.at_end(); ++count) {
    const std::uint8_t lead = in.u8();
    const auto action = static_cast<Action>(lead >> 4 & 7);
    if (action == Action::EndOfSong) break;

    const int channel = exchange_drum_channel(lead & 0xf);
    if (const auto message = read_message(in, action, channel, velocities[channel])) {
      score.events.push_back({score.length, *message});
    }
    if (lead >= 0x80) now += read_delay(in);
    score.length = std::chrono::round<std::chrono::microseconds>(now);
    check_score_size(count, score.length, where);
  }
  return score;
}

}  // namespace mesquite::formats::doom
