#include "formats/midi.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include <fmt/core.h>

#include "base/byte_reader.hpp"

namespace mesquite::formats {
namespace {

using Kind = MidiMessage::Kind;
using std::chrono::microseconds;

constexpr std::size_t chunk_header_size = 8;
constexpr std::size_t riff_wrapper_size = 20;

constexpr std::uint8_t system_exclusive = 0xf0;
constexpr std::uint8_t escape = 0xf7;
constexpr std::uint8_t meta = 0xff;
constexpr std::uint8_t meta_end_of_track = 0x2f;
constexpr std::uint8_t meta_tempo = 0x51;

struct Tempo {
  std::uint32_t microseconds_per_beat = 500'000;
};
struct Ignored {};  // Its time still counts towards the length.

struct TrackEvent {
  std::uint64_t tick;
  std::variant<MidiMessage, Tempo, Ignored> content;
};

bool has_riff_wrapper(ByteSpan bytes) {
  const std::string_view text = as_text(bytes);
  return text.size() >= riff_wrapper_size && text.starts_with("RIFF") && text.substr(8).starts_with("RMIDdata");
}

std::uint32_t big_endian(ByteSpan bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes) value = value << 8 | byte;
  return value;
}

class TrackReader {
 public:
  explicit TrackReader(ByteReader in) : in_(std::move(in)) {}

  // Some editors leave out the event that ends a track, and others pad after it.
  bool at_end() const { return ended_ || in_.at_end(); }

  TrackEvent next() {
    tick_ += variable_length();
    const std::uint8_t lead = in_.u8();
    if (lead == meta) return meta_event();
    if (lead == system_exclusive || lead == escape) {
      in_.skip(variable_length());
      return {tick_, Ignored{}};
    }
    if (lead > system_exclusive) in_.fail(fmt::format("it holds the unknown message {:#x}", lead));
    return {tick_, channel_message(lead)};
  }

 private:
  std::uint32_t variable_length() {
    std::uint32_t value = 0;
    for (int count = 0; count < 4; ++count) {
      const std::uint8_t byte = in_.u8();
      value = value << 7 | (byte & 0x7f);
      if (byte < 0x80) return value;
    }
    in_.fail("it holds a number longer than four bytes");
  }

  TrackEvent meta_event() {
    const std::uint8_t type = in_.u8();
    ended_ = type == meta_end_of_track;
    if (ended_) return {tick_, Ignored{}};
    const ByteSpan data = in_.take(variable_length());
    if (type == meta_tempo && data.size() == 3) return {tick_, Tempo{big_endian(data)}};
    return {tick_, Ignored{}};
  }

  // A message may leave out its status to repeat the last. The standard says that other events cancel this, but files
  // rely on their not doing so.
  MidiMessage channel_message(std::uint8_t lead) {
    const bool has_status = lead >= 0x80;
    if (has_status) status_ = lead;
    if (status_ == 0) in_.fail("its first message does not say what kind it is");

    const auto kind = static_cast<Kind>(status_ >> 4);
    const int first = has_status ? in_.u8() : lead;
    const int second = kind == Kind::Program || kind == Kind::ChannelPressure ? 0 : in_.u8();
    return MidiMessage::checked(kind, status_ & 0xf, first, second);
  }

  ByteReader in_;
  std::uint64_t tick_ = 0;
  std::uint8_t status_ = 0;
  bool ended_ = false;
};

// The division counts ticks in a beat or, with its top bit set, in a frame of film, whose rate is stored negated.
double microseconds_per_tick(std::uint32_t division, Tempo tempo) {
  if (division < 0x8000) return static_cast<double>(tempo.microseconds_per_beat) / division;
  const int stored_rate = 256 - static_cast<int>(division >> 8);
  return 1e6 / ((stored_rate == 29 ? 29.97 : stored_rate) * (division & 0xff));
}

Score timed(std::span<const TrackEvent> events, std::uint32_t division, std::string_view where) {
  constexpr auto too_long = static_cast<double>(microseconds(max_score_length).count() + 1);
  Score score;
  score.events.reserve(events.size());
  Tempo tempo;
  std::uint64_t tick = 0;
  double time = 0;
  for (const TrackEvent& event : events) {
    time = std::min(too_long, time + static_cast<double>(event.tick - tick) * microseconds_per_tick(division, tempo));
    tick = event.tick;
    score.length = microseconds(std::llround(time));
    if (const auto* change = std::get_if<Tempo>(&event.content)) tempo = *change;
    if (const auto* message = std::get_if<MidiMessage>(&event.content))
      score.events.push_back({score.length, *message});
  }
  check_score_size(score.events.size(), score.length, where);
  return score;
}

}  // namespace

bool is_midi(ByteSpan bytes) { return as_text(bytes).starts_with("MThd") || has_riff_wrapper(bytes); }

Score read_midi(ByteSpan bytes, std::string_view where) {
  constexpr std::string_view remedy = "Save it again from a MIDI editor, as format 0 or 1.";
  ByteReader in(bytes, std::string(where), remedy);
  if (has_riff_wrapper(bytes)) in.skip(riff_wrapper_size);
  if (as_text(in.take(4)) != "MThd") in.fail("it is not a MIDI file");

  ByteReader header(in.take(big_endian(in.take(4))), fmt::format("{} header", where), remedy);
  const std::uint32_t format = big_endian(header.take(2));
  const std::uint32_t track_count = big_endian(header.take(2));
  const std::uint32_t division = big_endian(header.take(2));
  if (format > 1) in.fail(fmt::format("it is MIDI format {}, which is not one song", format));
  if ((division < 0x8000 ? division : division & 0xff) == 0) in.fail("its unit of time is zero");

  // Files that count more tracks than they hold, or overstate the length of the last, are common and play well.
  std::vector<TrackEvent> events;
  std::uint32_t tracks_read = 0;
  while (tracks_read < track_count && in.remaining() >= chunk_header_size) {
    const std::string_view type = as_text(in.take(4));
    const std::size_t size = big_endian(in.take(4));
    const ByteSpan chunk = in.take(std::min(size, in.remaining()));
    if (type != "MTrk") continue;
    TrackReader track({chunk, fmt::format("{} track {}", where, ++tracks_read), remedy});
    while (!track.at_end()) {
      events.push_back(track.next());
      check_score_size(events.size(), {}, where);
    }
  }
  if (tracks_read == 0) in.fail("it has no tracks");

  std::ranges::stable_sort(events, {}, &TrackEvent::tick);
  return timed(events, division, where);
}

}  // namespace mesquite::formats
