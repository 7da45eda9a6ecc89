#include "formats/score.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::formats {

MidiMessage MidiMessage::checked(Kind kind, int channel, int first, int second) {
  const auto operand = [](int value) { return static_cast<std::uint8_t>(std::min(value, 127)); };
  return {.kind = kind == Kind::NoteOn && second == 0 ? Kind::NoteOff : kind,
          .channel = static_cast<std::uint8_t>(channel),
          .first = operand(first),
          .second = operand(second)};
}

void check_score_size(std::size_t event_count, std::chrono::microseconds length, std::string_view where) {
  constexpr std::string_view remedy = "Shorten the song in a MIDI editor.";
  if (event_count > max_score_events) {
    throw DataError(where, fmt::format("it has more than the limit of {} events", max_score_events), remedy);
  }
  if (length > max_score_length) {
    throw DataError(where, fmt::format("it lasts longer than the limit of {} hours", max_score_length.count()), remedy);
  }
}

}  // namespace mesquite::formats
