// Music as a list of timed MIDI messages, whichever format it came from.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace mesquite::formats {

inline constexpr std::size_t max_score_events = std::size_t{1} << 20;
inline constexpr std::chrono::hours max_score_length{24};

inline constexpr int midi_channel_count = 16;
inline constexpr int percussion_channel = 9;

// MIDI's numbers for its controllers.
namespace controller {
inline constexpr std::uint8_t modulation = 1;
inline constexpr std::uint8_t volume = 7;
inline constexpr std::uint8_t pan = 10;
inline constexpr std::uint8_t expression = 11;
inline constexpr std::uint8_t fine_bank = 32;
inline constexpr std::uint8_t sustain_pedal = 64;
inline constexpr std::uint8_t soft_pedal = 67;
inline constexpr std::uint8_t reverb = 91;
inline constexpr std::uint8_t chorus = 93;
inline constexpr std::uint8_t all_sound_off = 120;
inline constexpr std::uint8_t reset_all = 121;
inline constexpr std::uint8_t all_notes_off = 123;
inline constexpr std::uint8_t mono = 126;
inline constexpr std::uint8_t poly = 127;
}  // namespace controller

// The channel is below 16, and the operands are below 128.
struct MidiMessage {
  enum class Kind : std::uint8_t {
    NoteOff = 8,      // Key.
    NoteOn,           // Key and velocity, which is never 0.
    KeyPressure,      // Key and pressure.
    Controller,       // Number and value.
    Program,          // Instrument.
    ChannelPressure,  // Pressure.
    PitchBend,        // The low seven bits and the high seven. 0 and 64 is no bend.
  };
  Kind kind = Kind::NoteOff;
  std::uint8_t channel = 0;
  std::uint8_t first = 0;
  std::uint8_t second = 0;

  // From operands as files have them: too large, or a note of no velocity that stands for its release.
  static MidiMessage checked(Kind kind, int channel, int first, int second = 0);

  bool operator==(const MidiMessage&) const = default;
};

struct ScoreEvent {
  std::chrono::microseconds time{};
  MidiMessage message;

  bool operator==(const ScoreEvent&) const = default;
};

struct Score {
  std::vector<ScoreEvent> events;      // In order of time.
  std::chrono::microseconds length{};  // No event is later.
};

// Throws DataError for what is past the limits above.
void check_score_size(std::size_t event_count, std::chrono::microseconds length, std::string_view where);

}  // namespace mesquite::formats
