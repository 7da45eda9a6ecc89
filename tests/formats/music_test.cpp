#include <algorithm>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "formats/doom/genmidi.hpp"
#include "formats/doom/mus.hpp"
#include "formats/midi.hpp"
#include "support/test_files.hpp"
#include "support/test_sounds.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats {
namespace {

using namespace std::chrono_literals;
using doom::read_mus;
using test::midi_file;
using test::mus_file;
using Events = std::vector<ScoreEvent>;
using enum MidiMessage::Kind;

Score read(const Bytes& bytes) { return doom::is_mus(bytes) ? read_mus(bytes, "song") : read_midi(bytes, "song"); }

std::string error_from(const Bytes& bytes) {
  return test::data_error_from([&] { read(bytes); });
}

bool is_playable(const Score& score) {
  return std::ranges::is_sorted(score.events, {}, &ScoreEvent::time) && score.length <= max_score_length &&
         std::ranges::all_of(score.events, [&](const ScoreEvent& event) {
           const auto [kind, channel, first, second] = event.message;
           return event.time >= 0s && event.time <= score.length && kind >= NoteOff && kind <= PitchBend &&
                  channel < 16 && first < 128 && second < 128 && (kind != NoteOn || second > 0);
         });
}

Bytes one_note() { return midi_file({{0, 0x90, 60, 100, 96, 0x80, 60, 0, 0, 0xff, 0x2f, 0}}, 96); }

TEST(Midi, TempoInOneTrackTimesTheOthers) {
  const Bytes tempos{96, 0xff, 0x51, 3, 0x0f, 0x42, 0x40, 0x81, 0x40, 0xff, 0x2f, 0};
  const Bytes notes{0, 0xc1, 5, 96, 0x91, 60, 100, 96, 0x81, 60, 64};
  const Score score = read(midi_file({tempos, notes}, 96));
  EXPECT_EQ(score.events,
            (Events{{0s, {Program, 1, 5}}, {500ms, {NoteOn, 1, 60, 100}}, {1500ms, {NoteOff, 1, 60, 64}}}));
  EXPECT_EQ(score.length, 2500ms);
}

TEST(Midi, RunningStatusOutlivesTextAndSystemMessages) {
  const Bytes track{0, 0x90, 60, 100, 0, 62, 90, 0, 0xff, 1, 2, 'h', 'i', 0, 0xf0, 1, 0xf7, 0, 60, 0};
  EXPECT_EQ(read(midi_file({track}, 96)).events,
            (Events{{0s, {NoteOn, 0, 60, 100}}, {0s, {NoteOn, 0, 62, 90}}, {0s, {NoteOff, 0, 60, 0}}}));
}

TEST(Midi, CountsTimeInFramesOfFilm) {
  constexpr int forty_ticks_at_25_frames = 0xe728;
  EXPECT_EQ(read(midi_file({{100, 0x90, 60, 100}}, forty_ticks_at_25_frames)).length, 100ms);
}

TEST(Midi, UntidyFilesReadAsTidyOnes) {
  const Bytes tidy = one_note();
  const ByteSpan header = ByteSpan(tidy).first(14);
  const ByteSpan track = ByteSpan(tidy).subspan(14);

  const Bytes wrapped =
      ByteWriter().append(bytes_of("RIFF")).u32(0).append(bytes_of("RMIDdata")).u32(0).append(tidy).release();
  const Bytes foreign_chunk = ByteWriter().append(header).append(bytes_of("XFIH")).u32(0).append(track).release();
  const Bytes padded = ByteWriter().append(tidy).u32(0x1a1a1a1a).release();
  Bytes overcounted = tidy;
  overcounted[11] = 9;
  Bytes overlong = padded;
  overlong[20] = 1;

  for (const Bytes& bytes : {wrapped, foreign_chunk, padded, overcounted, overlong}) {
    EXPECT_TRUE(is_midi(bytes));
    EXPECT_EQ(read(bytes).events, read(tidy).events);
  }
}

TEST(Midi, NamesWhatIsWrong) {
  Bytes format_2 = one_note();
  format_2[9] = 2;
  EXPECT_TRUE(error_from(format_2).starts_with("song: it is MIDI format 2"));
  EXPECT_TRUE(error_from(midi_file({{}}, 0)).starts_with("song: its unit of time is zero"));
  EXPECT_TRUE(error_from(midi_file({}, 96)).starts_with("song: it has no tracks"));
  EXPECT_TRUE(error_from(midi_file({{}, {0, 0x90, 60}}, 96)).starts_with("song track 2: it is truncated"));
  EXPECT_TRUE(error_from(midi_file({{0, 60, 100}}, 96)).starts_with("song track 1: its first message"));
}

TEST(Scores, PastTheLimitsAreRefused) {
  Bytes track{0, 0xc0, 0};
  track.resize(track.size() + 2 * max_score_events);
  const Bytes endless_delay{0x80, 60, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0};
  for (const Bytes& bytes : {midi_file({track}, 96), mus_file(Bytes(2 * max_score_events + 2))}) {
    EXPECT_TRUE(error_from(bytes).starts_with("song: it has more than the limit of 1048576 events"));
  }
  for (const Bytes& bytes : {midi_file({{0xff, 0xff, 0xff, 0x7f, 0xc0, 0}}, 1), mus_file(endless_delay)}) {
    EXPECT_TRUE(error_from(bytes).starts_with("song: it lasts longer than the limit of 24 hours"));
  }
}

Bytes every_mus_event() {
  return mus_file({
      0x40, 0,    30,          // Instrument.
      0x40, 3,    200,         // Volume, past its range.
      0x90, 0xbc, 90,   70,    // A note with a velocity, and half a second.
      0x10, 62,                // A note without.
      0x1f, 36,                // A drum.
      0x29, 129,               // A bend on the channel that MIDI has for drums.
      0x50,                    // End of a bar.
      0x40, 99,   1,           // A controller that does not exist.
      0x80, 60,   0x81, 0x0c,  // A release, and a second.
      0x30, 11,                // All notes off.
      0x60, 0xff,              // The end, and padding.
  });
}

TEST(Mus, BecomesMidi) {
  const Score score = read(every_mus_event());
  EXPECT_EQ(score.events, (Events{{0s, {Program, 0, 30}},
                                  {0s, {Controller, 0, controller::volume, 127}},
                                  {0s, {NoteOn, 0, 60, 90}},
                                  {500ms, {NoteOn, 0, 62, 90}},
                                  {500ms, {NoteOn, percussion_channel, 36, 127}},
                                  {500ms, {PitchBend, 15, 64, 64}},
                                  {500ms, {NoteOff, 0, 60}},
                                  {1500ms, {Controller, 0, controller::all_notes_off}}}));
  EXPECT_EQ(score.length, 1500ms);
}

TEST(Scores, DamagedOnesAreRefusedOrPlayable) {
  const Bytes busy{0, 0xff, 0x51, 3, 7, 0xa1, 0x20, 0, 0xc0, 1, 9, 0x90, 60, 99, 0x81, 0, 61, 0, 0, 0xe0, 0, 70};
  std::mt19937 random(1);
  for (const Bytes& original : {midi_file({busy, busy}, 96), every_mus_event()}) {
    int refused = 0;
    for (int round = 0; round < 2000; ++round) {
      const Bytes bytes = test::damaged(original, random);
      refused += !test::data_error_from([&] { EXPECT_TRUE(is_playable(read(bytes))) << round; }).empty();
    }
    EXPECT_GT(refused, 100);
    EXPECT_LT(refused, 1900);
  }
}

TEST(Scores, EveryFreedoomSongReads) {
  for (const char* name : {"freedoom1.wad", "freedoom2.wad", "freedm.wad"}) {
    REQUIRE_INSTALLED_GAME(file, name);
    const vfs::Wad wad(file);
    int count = 0;
    for (const vfs::Lump& lump : wad.lumps()) {
      if (!lump.name.text().starts_with("D_")) continue;
      const Score score = read_midi(lump.bytes, lump.where());
      EXPECT_TRUE(is_playable(score) && score.length > 1s && score.length < 20min) << lump.where();
      ++count;
    }
    EXPECT_GE(count, 32);
  }
}

TEST(Genmidi, ReadsAnInstrumentAndRefusesAShortBank) {
  Bytes bytes(8 + 175 * 36);
  const Bytes drum{5, 0, 132, 40, 1, 2, 3, 4, 0x80, 6, 7, 8, 9, 10, 1, 0x40, 12, 0, 0xf4, 0xff};
  std::ranges::copy(drum, bytes.begin() + 8 + 128 * 36);
  const doom::FmInstrument instrument = doom::read_genmidi(bytes, "bank").drums[0];
  EXPECT_EQ(instrument.fixed_note, 40);
  EXPECT_TRUE(instrument.has_second_layer);
  EXPECT_EQ(instrument.second_layer_detuning, 2);
  const auto& [patch, transposition] = instrument.layers[0];
  EXPECT_EQ(transposition, -12);
  EXPECT_TRUE(patch.is_additive());
  EXPECT_EQ(patch.modulator.attenuation, 6);
  EXPECT_EQ(patch.carrier.key_scaling, 0x40);

  bytes.pop_back();
  EXPECT_TRUE(test::data_error_from([&] { doom::read_genmidi(bytes, "bank"); }).starts_with("bank: it is truncated"));
}

}  // namespace
}  // namespace mesquite::formats
