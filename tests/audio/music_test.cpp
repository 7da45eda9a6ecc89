#include <utility>

#include <gtest/gtest.h>

#include "base/byte_writer.hpp"
#include "listening.hpp"
#include "support/test_files.hpp"
#include "support/test_sounds.hpp"
#include "vfs/wad.hpp"

namespace mesquite::audio {
namespace {

using Song = std::shared_ptr<const scene::MusicCue>;

constexpr int layered_program = 1;
constexpr int flute_program = 73;
constexpr int a_440 = 69;
constexpr double quiet = 0.001;  // The chip's silence is a few units off zero.

// Every instrument is a sine wave that starts and stops at once. One has a second layer, an octave and a semitone up.
// The drums have their own key as their fixed note.
Bytes sine_bank() {
  ByteWriter out;
  out.append(bytes_of("#OPL_II#"));
  for (int number = 0; number < 175; ++number) {
    const bool is_drum = number >= 128;
    out.u16(is_drum ? 1 : number == layered_program ? 4 : 0).u8(192).u8(is_drum ? number - 128 + 35 : 0);
    for (const int transposition : {-12, 0}) {
      out.append(Bytes{0, 0, 0, 0, 0, 63, 0, 0x21, 0xf0, 0x0f, 0, 0, 0, 0}).u16(transposition);
    }
  }
  return out.release();
}

Song cue_for(Bytes score, bool loops = false, Bytes bank = sine_bank()) {
  return std::make_shared<scene::MusicCue>(scene::MusicCue{{std::move(score), std::move(bank), "D_TEST"}, loops});
}

// A tick is a hundredth of a second.
Song midi(const Bytes& track, bool loops = false) { return cue_for(test::midi_file({track}, 50), loops); }

// The messages, and then time to listen to them.
Song held(Bytes track) {
  track.insert(track.end(), {0x87, 0, 0xff, 0x2f, 0});
  return midi(track);
}

double hertz(double key) { return 440 * std::exp2((key - a_440) / 12); }

class Music : public testing::Test {
 protected:
  Music() { mixer.configure({.music_volume = 1}); }
  void TearDown() override { EXPECT_EQ(warnings, std::vector<std::string>{}); }

  Heard hear(Song cue, double seconds) {
    mixer.play({});
    listen(mixer, 0.016);  // Whole blocks, so that the song starts with what is heard.
    mixer.play({.music = std::move(cue)});
    return listen(mixer, std::ceil(seconds / 0.016) * 0.016);
  }
  Signal steady_sound(Song cue) { return hear(std::move(cue), 0.25).left.between(0.05, 0.25); }

  void use_soundfont(const std::filesystem::path& soundfont) {
    mixer.configure({.music_volume = 1, .synthesiser = Synthesiser::FluidSynth, .soundfont = soundfont});
    mixer.finish_loading();
  }

  void expect_one_warning(const std::string& part) {
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_NE(warnings[0].find(part), std::string::npos) << warnings[0];
    warnings.clear();
  }

  std::vector<std::string> warnings;
  Mixer mixer{test_rate, [this](const std::string& warning) { warnings.push_back(warning); }};
};

TEST_F(Music, NotesAreInTune) {
  for (std::uint8_t key = 33; key <= 107; key += 5) {
    EXPECT_NEAR(steady_sound(held({0, 0x90, key, 127})).frequency() / hertz(key), 1, 0.003) << int{key};
  }
  const Song mus = cue_for(test::mus_file({0x90, a_440, 100, 0x60}));
  EXPECT_NEAR(steady_sound(mus).frequency(), 440, 1);
}

TEST_F(Music, BendReachesTwoSemitones) {
  EXPECT_NEAR(steady_sound(held({0, 0x90, a_440, 127, 1, 0xe0, 0, 0})).frequency(), hertz(a_440 - 2), 1);
  EXPECT_NEAR(steady_sound(held({0, 0xe0, 0, 96, 0, 0x90, a_440, 127})).frequency(), hertz(a_440 + 1), 1);
}

TEST_F(Music, ASecondLayerHasItsOwnTuning) {
  const Signal heard = steady_sound(held({0, 0xc0, layered_program, 0, 0x90, a_440, 127}));
  EXPECT_GT(heard.amplitude_at(440), 0.05);
  EXPECT_GT(heard.amplitude_at(hertz(a_440 + 13)), 0.05);
}

TEST_F(Music, DrumsSoundTheirFixedNoteAndOnlyExistForSomeKeys) {
  EXPECT_NEAR(steady_sound(held({0, 0x99, 57, 127})).frequency(), 440, 1);
  EXPECT_LT(steady_sound(held({0, 0x99, 34, 127, 0, 82, 127})).peak(), quiet);
}

TEST_F(Music, VelocityAndVolumeFollowDoomsCurve) {
  const auto decibels = [&](std::uint8_t velocity, std::uint8_t volume) {
    const Signal heard = steady_sound(held({0, 0x90, a_440, velocity, 1, 0xb0, 7, volume}));
    return 20 * std::log10(heard.peak() * 4);  // One voice reaches a quarter of full scale.
  };
  EXPECT_NEAR(decibels(127, 127), 0, 0.2);
  EXPECT_NEAR(decibels(64, 127), -19 * 0.75, 0.2);
  EXPECT_NEAR(decibels(127, 100), -6 * 0.75, 0.2);
}

TEST_F(Music, AWaveformThatNeverGoesBelowZeroIsCentred) {
  constexpr std::size_t first_carriers_waveform = 22;
  Bytes bank = sine_bank();
  bank[first_carriers_waveform] = 2;  // The sine's lower half is folded up.
  const Bytes score = test::midi_file({{0, 0x90, a_440, 127, 0x87, 0, 0xff, 0x2f, 0}}, 50);
  const Signal heard = hear(cue_for(score, false, bank), 0.75).left.between(0.5, 0.75);
  EXPECT_GT(heard.amplitude_at(880), 0.05);
  EXPECT_LT(heard.amplitude_at(0), quiet);
}

TEST_F(Music, PanChoosesASpeaker) {
  for (const std::uint8_t pan : {0, 64, 127}) {
    const Heard heard = hear(held({0, 0xb0, 10, pan, 0, 0x90, a_440, 127}), 0.05);
    EXPECT_EQ(heard.left.peak() > 0.05, pan <= 64);
    EXPECT_EQ(heard.right.peak() > 0.05, pan >= 64);
  }
}

TEST_F(Music, ANineteenthNoteTakesTheVoiceOfTheHighestChannel) {
  Bytes track{0, 0x95, 81, 127};
  for (int i = 0; i < 17; ++i) track.insert(track.end(), {0, 0x90, 45, 1});
  EXPECT_GT(steady_sound(held(track)).amplitude_at(880), 0.05);

  track.insert(track.end(), {1, 0x90, a_440, 127});
  const Signal heard = steady_sound(held(track));
  EXPECT_LT(heard.amplitude_at(880), 0.002);
  EXPECT_GT(heard.amplitude_at(440), 0.05);
}

TEST_F(Music, LoopsOnTimeAndOnFreshChannels) {
  const Bytes note_then_fade{0, 0x90, a_440, 127, 5, 0xb0, 7, 0, 20, 0xff, 0x2f, 0};
  const std::vector<double> onsets = hear(midi(note_then_fade, true), 1.1).left.onsets();
  ASSERT_EQ(onsets.size(), 5);
  for (int pass = 0; pass < 5; ++pass) EXPECT_NEAR(onsets[pass], pass * 0.25, 0.0005);
}

TEST_F(Music, EndsInSilenceEvenWithANoteHeld) {
  const Signal heard = hear(midi({0, 0x90, a_440, 127, 10, 0xff, 0x2f, 0}), 3.3).left;
  EXPECT_GT(heard.between(0.09, 0.1).peak(), 0.05);
  EXPECT_LT(heard.between(0.12, 3.3).peak(), quiet);
  EXPECT_EQ(heard.between(3.2, 3.3).peak(), 0);
}

TEST_F(Music, PauseKeepsItsPlaceAndStoppingIsSilent) {
  const Song cue = midi({0, 0x90, a_440, 127, 20, a_440, 0, 10, a_440, 127, 100, a_440, 0});
  Heard heard = hear(cue, 0.096);
  mixer.play({.music = cue, .music_paused = true});
  heard.listen(mixer, 0.496);
  mixer.play({.music = cue});
  heard.listen(mixer, 0.304);
  mixer.play({});
  heard.listen(mixer, 0.1);

  EXPECT_EQ(heard.left.between(0.102, 0.59).peak(), 0);
  EXPECT_NEAR(heard.left.onsets().back(), 0.3 + 0.496, 0.006);
  EXPECT_EQ(heard.left.between(0.902, 0.99).peak(), 0);
  EXPECT_LT(heard.left.largest_step(), 0.02);
}

TEST_F(Music, VolumeChangesAsItPlays) {
  const float full = steady_sound(held({0, 0x90, a_440, 127})).peak();
  mixer.configure({.music_volume = 0.25F});
  EXPECT_NEAR(listen(mixer, 0.1).left.between(0.02, 0.1).peak(), full / 4, 0.0005);
}

TEST_F(Music, ScoresOfNoLengthOrOfEndlessChordsDoNotStall) {
  Bytes chord{0, 0x90, a_440, 1};
  for (int i = 0; i < 100'000; ++i) chord.insert(chord.end(), {0, a_440, 1});
  EXPECT_LT(hear(midi({}, true), 0.1).left.peak(), quiet);
  EXPECT_LT(hear(midi(chord, true), 0.1).left.peak(), 0.1);
}

TEST_F(Music, RecordingsPlayInStereoAndLoopWithoutASeam) {
  std::vector<std::int16_t> pairs;
  for (const std::int16_t sample : test::sine_wave(500, 0.5, 0.1, 22050)) pairs.insert(pairs.end(), {sample, 0});
  const Bytes wav = test::wav_file(pairs, 22050, 2);

  const Heard looped = hear(cue_for(wav, true), 0.5);
  EXPECT_NEAR(looped.left.between(0.05, 0.45).amplitude_at(500), 0.5, 0.002);
  EXPECT_EQ(looped.right.peak(), 0);
  EXPECT_EQ(hear(cue_for(wav, false), 0.2).left.between(0.101, 0.2).peak(), 0);
  EXPECT_EQ(hear(cue_for(test::wav_file({}, 22050), true), 0.1).left.peak(), 0);
}

TEST_F(Music, WhatCannotBePlayedIsOneWarningAndSilence) {
  const Bytes score = test::midi_file({{0, 0x90, a_440, 127}}, 50);
  const std::vector<std::pair<Song, std::string>> cases{
      {cue_for(Bytes(100, 'x')), "D_TEST: it is damaged, or not a kind of sound"},
      {midi({0, 0x90}), "D_TEST track 1: it is truncated"},
      {cue_for(score, true, {}), "D_TEST: the game has no instruments"},
      {cue_for(score, true, Bytes(100)), "the instruments for D_TEST: it is truncated"}};
  for (const auto& [cue, warning] : cases) {
    EXPECT_EQ(hear(cue, 0.05).left.peak(), 0);
    mixer.play({.music = cue});
    expect_one_warning(warning);
  }
}

TEST_F(Music, ABadSoundfontFallsBackToTheOpl) {
  const test::ScratchFolder folder;
  const Bytes cut = ByteWriter().append(bytes_of("RIFF")).u32(1000).append(bytes_of("sfbkLIST")).release();
  const std::vector<std::pair<std::filesystem::path, std::string>> cases{
      {folder.path() / "absent.sf2", "absent.sf2: there is no such file"},
      {folder.write("text.sf2", bytes_of("not a soundfont")), "text.sf2: it is not a soundfont"},
      {folder.write("cut.sf2", cut), "cut.sf2: it is truncated"}};
  for (const auto& [soundfont, warning] : cases) {
    use_soundfont(soundfont);
    EXPECT_NEAR(steady_sound(held({0, 0x90, a_440, 127})).frequency(), 440, 1);
    expect_one_warning(warning);
  }
}

TEST_F(Music, TheSynthesiserChangesInMidSong) {
  const Song cue = midi({0,  0xc0, flute_program, 0,   0xb0, 10, 0,  0,    0x90,  57,  127, 40,    57, 0,
                         10, 81,   127,           100, 81,   0,  50, 0x90, a_440, 127, 100, a_440, 0});
  Heard heard = hear(cue, 0.4);
  use_soundfont({});
  if (!warnings.empty()) GTEST_SKIP() << std::exchange(warnings, {})[0];
  heard.listen(mixer, 1.2);
  mixer.configure({.music_volume = 1});
  heard.listen(mixer, 0.8);

  // The flute, on the left, has overtones where the test's bank has none.
  const Signal flute = heard.left.between(0.6, 0.7);
  EXPECT_GT(flute.amplitude_at(880), 0.01);
  EXPECT_GT(flute.amplitude_at(1760) + flute.amplitude_at(2640), 0.001);
  EXPECT_LT(flute.amplitude_at(220), 0.001);
  EXPECT_LT(heard.right.between(0.6, 0.7).rms(), flute.rms() / 2);

  EXPECT_NEAR(heard.left.onsets().back(), 2, 0.001);
  EXPECT_NEAR(heard.left.between(2.1, 2.4).frequency(), 440, 1);
}

TEST_F(Music, DamagedSongsAndBanksStayWithinRange) {
  const Bytes score = test::mus_file({0x40, 0, 1, 0x10, 60, 0x9f, 36, 1, 0x20, 200, 0x40, 4, 0, 0x80, 60, 1, 0x60});
  std::mt19937 random(3);
  for (int round = 0; round < 100; ++round) {
    Bytes bank = sine_bank();
    std::ranges::generate(bank, [&] { return static_cast<std::uint8_t>(random()); });
    EXPECT_LE(hear(cue_for(test::damaged(score, random), true, bank), 0.03).left.rms(), 1) << round;
  }
  EXPECT_LT(std::exchange(warnings, {}).size(), 70);
}

Song song_from(const vfs::Wad& wad, Name8 name) {
  const auto copy = [&](Name8 lump) { return Bytes(wad.find(lump)->bytes.begin(), wad.find(lump)->bytes.end()); };
  return cue_for(copy(name), true, copy("GENMIDI"));
}

TEST_F(Music, FreedoomSoundsTheSameHoweverSamplesAreAskedFor) {
  REQUIRE_INSTALLED_GAME(file, "freedoom1.wad");
  const vfs::Wad wad(file);
  const Heard whole = hear(song_from(wad, "D_E1M1"), 2);
  EXPECT_GT(whole.left.rms(), 0.01);

  Heard pieces = hear(song_from(wad, "D_E1M1"), 0);
  for (int piece = 0; piece < 200; ++piece) pieces.listen(mixer, 0.01);
  EXPECT_TRUE(pieces.left.samples == whole.left.samples);
}

}  // namespace
}  // namespace mesquite::audio
