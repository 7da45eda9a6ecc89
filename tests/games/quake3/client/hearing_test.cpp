// The sound system and the cinema, measured at the mixer's output.
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "audio/listening.hpp"
#include "games/quake3/client/cinema/cinema_calls.hpp"
#include "games/quake3/client/sound/sound_calls.hpp"
#include "support/quake3_videos.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::games::quake3 {
namespace {

using audio::Heard;
using vm::qvm::Word;

constexpr double tone_level = 0.5;
constexpr double full_level = tone_level * 127 / 255;

Bytes tone(double hertz, double seconds, int rate = 22'050) {
  return test::wav_file(test::sine_wave(hertz, tone_level, seconds, rate), rate);
}

// Three frames, and on the left a triangle wave of 2,205 Hz.
Bytes film() {
  Bytes steps;
  for (int i = 0; i < 2205; ++i) steps.insert(steps.end(), {static_cast<std::uint8_t>(i % 10 < 5 ? 50 : 0x80 + 50), 0});
  return test::RoqWriter(16, 16).chunk(0x1021, 0xe800, steps).grey_frame(10).grey_frame(20).grey_frame(30).bytes();
}

std::shared_ptr<const Assets> test_assets() {
  const std::map<std::string, Bytes> files{
      {"sound/tone.ogg", tone(1000, 1)},   {"sound/short.wav", tone(1000, 0.05)},       {"sound/bad.wav", Bytes(50)},
      {"music/intro.wav", tone(500, 0.2)}, {"music/loop.wav", tone(2000, 0.1, 44'100)}, {"video/film.roq", film()}};
  auto folder = std::make_shared<GameFolder>();
  for (const auto& [name, bytes] : files)
    folder->loose_files.add(name, [file = File::holding(name, bytes)] { return file; });
  return std::make_shared<Assets>(SearchPath({folder}), ignore_warning);
}

class Quake3Hearing : public testing::Test {
 protected:
  Quake3Hearing() {
    environment.print = [this](std::string_view text) { printed += text; };
    environment.cvars.set("s_volume", "1");
    mixer.configure({.effects_volume = 1, .music_volume = 1});
  }

  scene::Soundscape soundscape() {
    scene::Soundscape now;
    sounds.describe(now);
    cinema.add_sound(now);
    return now;
  }

  // After any fade.
  Heard hear(double seconds = 0.05) {
    mixer.play(soundscape());
    environment.milliseconds += 20 + rounded(seconds * 1000);
    audio::listen(mixer, 0.02);
    return audio::listen(mixer, seconds);
  }

  void expect_levels(double left, double right) {
    const Heard heard = hear();
    EXPECT_NEAR(heard.left.amplitude_at(1000), left * full_level, 0.002);
    EXPECT_NEAR(heard.right.amplitude_at(1000), right * full_level, 0.002);
  }

  std::optional<int> grey_of(Cinema::Handle handle) {
    cinema.run(handle);
    const std::optional<VideoPicture> picture = cinema.picture(handle);
    return picture ? std::optional<int>(picture->pixels[0]) : std::nullopt;
  }

  std::string printed;
  Environment environment{test_assets(), {}};
  SoundSystem sounds{environment};
  Cinema cinema{environment};
  audio::Mixer mixer{audio::test_rate, ignore_warning};
  SoundSystem::Handle beep = sounds.register_sound("sound/tone.wav");
};

TEST_F(Quake3Hearing, ASoundIsFoundUnderEitherExtensionAndAMissingOneIsReportedOnce) {
  EXPECT_GT(beep, 0);
  EXPECT_EQ(sounds.register_sound("SOUND/Tone.wav"), beep);
  for (int time = 0; time < 2; ++time) EXPECT_EQ(sounds.register_sound("sound/none.wav"), 0);
  EXPECT_EQ(printed, "[skipnotify]^3sound/none.wav: the game has no such sound. Silence is played.\n");
  EXPECT_EQ(sounds.register_sound("sound/bad.wav"), 0);
  sounds.start_local(0, 99);
  sounds.start_on(1024, 0, beep);
  sounds.add_loop(3, {}, {}, -1);
  EXPECT_TRUE(soundscape().voices.empty());
}

TEST_F(Quake3Hearing, ASoundFollowsItsEntityFromSideToSideAndIntoTheDistance) {
  sounds.move_entity(5, {0, 80, 0});
  sounds.start_on(5, 0, beep);
  expect_levels(1, 0);
  sounds.place_listener(0, {}, {0, -1, 0});
  expect_levels(0, 1);
  sounds.move_entity(5, {705, 0, 0});
  expect_levels(0.25, 0.25);
  sounds.move_entity(5, {1400, 0, 0});
  expect_levels(0, 0);
  sounds.move_entity(5, {0, 0, 50});
  environment.cvars.set("s_volume", "0.5");
  expect_levels(0.25, 0.25);
  environment.milliseconds += 1000;
  EXPECT_TRUE(soundscape().voices.empty());
}

TEST_F(Quake3Hearing, ThePlayersOwnSoundsAreInBothEarsUnlessTheCameraIsAway) {
  sounds.move_entity(0, {0, 20, 0});
  sounds.start_on(0, 0, beep);
  expect_levels(1, 1);
  sounds.stop_all();
  sounds.move_entity(0, {0, 70, 0});
  sounds.start_on(0, 0, beep);
  expect_levels(1, 0);
  sounds.stop_all();
  environment.commands.run("play sound/tone", Author::Mod);
  expect_levels(1, 1);
}

TEST_F(Quake3Hearing, RepeatsAreLimitedAndTheAnnouncerOutlastsACrowd) {
  for (int time = 0; time < 20; ++time) {
    sounds.start_at({}, 5, 2, beep);
    environment.milliseconds += 25;
    EXPECT_EQ(std::ssize(soundscape().voices), std::min(time / 2 + 1, 5));
  }
  sounds.stop_all();
  sounds.start_at({}, 5, 7, beep);
  const auto announcement = soundscape().voices.at(0).cue;
  for (int entity = 6; entity < 300; ++entity) sounds.start_at({}, entity, 0, beep);
  EXPECT_EQ(soundscape().voices.size(), 96U);
  EXPECT_EQ(soundscape().voices.at(0).cue, announcement);
}

TEST_F(Quake3Hearing, LoopsOfOneSoundAddUpAndGoOnWhileTheyAreRenewed) {
  const SoundSystem::Handle hum = sounds.register_sound("sound/short.wav");
  sounds.add_lasting_loop(3, {0, -50, 0}, hum);
  for (int frame = 0; frame < 3; ++frame) {
    sounds.clear_loops(false);
    for (const int entity : {1, 2}) sounds.add_loop(entity, {0, 705, 0}, {}, hum);
    expect_levels(1, 90.0 / 127);
  }
  EXPECT_EQ(soundscape().voices.size(), 1U);
  sounds.clear_loops(false);
  expect_levels(0, 90.0 / 127);
  sounds.stop_loop(3);
  expect_levels(0, 0);
}

TEST_F(Quake3Hearing, ARocketDropsInPitchAsItPassesWithoutAClick) {
  sounds.add_loop(1, {-50, 0, 0}, {900, 0, 0}, beep);
  Heard heard = hear();
  EXPECT_NEAR(heard.left.frequency(), 1000 / 0.9, 1);
  sounds.add_loop(1, {50, 0, 0}, {900, 0, 0}, beep);
  mixer.play(soundscape());
  EXPECT_LT(heard.listen(mixer, 0.05).left.largest_step(), 0.02);
  EXPECT_NEAR(hear().left.frequency(), 1000 / 1.1, 1);
  environment.cvars.set("s_doppler", "0");
  EXPECT_NEAR(hear().left.frequency(), 1000, 1);
}

TEST_F(Quake3Hearing, MusicGoesFromItsIntroToItsLoop) {
  sounds.start_music("music/intro.wav", "music/loop");
  const audio::Signal heard = hear(0.6).left;
  EXPECT_NEAR(heard.between(0, 0.16).amplitude_at(500), tone_level * 0.25, 0.002);
  EXPECT_NEAR(heard.between(0.19, 0.59).amplitude_at(2000), tone_level * 0.25, 0.002);
  EXPECT_EQ(heard.onsets().size(), 1U);
  sounds.start_music("music/intro", "");
  EXPECT_NEAR(hear(0.6).left.amplitude_at(500), tone_level * 0.25, 0.002);
  sounds.start_music("", "music/loop");
  EXPECT_EQ(hear().left.peak(), 0);
}

TEST_F(Quake3Hearing, AFilmKeepsTimeAndIsHeardInPlaceOfTheMusic) {
  sounds.start_music("music/intro", "");
  const Cinema::Handle handle = cinema.play_film(Words("cinematic Film"));
  EXPECT_EQ(cinema.film(), handle);
  EXPECT_EQ(grey_of(handle), 10);
  const Heard heard = hear();
  EXPECT_NEAR(heard.left.frequency(), 2205, 2);
  EXPECT_EQ(heard.right.peak(), 0);
  EXPECT_EQ(grey_of(handle), 30);
  environment.milliseconds += 30;
  EXPECT_EQ(cinema.run(handle), Cinema::Status::Ended);
  EXPECT_EQ(cinema.film(), std::nullopt);
}

TEST_F(Quake3Hearing, AVideoMayLoopOrHoldItsLastFrame) {
  const Cinema::Handle looping = cinema.play("film.roq", {}, Cinema::Loops | Cinema::Silent);
  EXPECT_EQ(cinema.play("video/FILM.RoQ", {}, 0), looping);
  EXPECT_EQ(soundscape().music, nullptr);
  const Cinema::Handle holding = cinema.play_film(Words("cinematic film 1"));
  environment.milliseconds += 110;
  EXPECT_EQ(grey_of(looping), 10);
  EXPECT_EQ(grey_of(holding), 30);
  EXPECT_EQ(cinema.run(holding), Cinema::Status::Idle);
  EXPECT_EQ(cinema.play("none", {}, 0), -1);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "video/none.roq: the game has no such video", printed);
}

TEST_F(Quake3Hearing, EachModuleHasItsOwnNumbersForTheCalls) {
  // Text at 4, a place at 16, and three axes at 28.
  Bytes memory = ByteWriter()
                     .u32(0)
                     .append(bytes_of("film.roq"))
                     .u32(0)
                     .f32(0)
                     .f32(50)
                     .f32(0)
                     .append(Bytes(16))
                     .f32(-1)
                     .append(Bytes(16))
                     .release();
  const auto call = [&](int number, std::array<Word, vm::qvm::max_call_arguments> words) {
    return vm::qvm::Call{number, words, vm::qvm::Memory(memory)};
  };
  EXPECT_EQ(answer_sound_call(sounds, ModuleKind::Menus, call(28, {})), std::nullopt);
  answer_sound_call(sounds, ModuleKind::ClientGame, call(33, {0, 28, 28}));
  answer_sound_call(sounds, ModuleKind::ClientGame, call(28, {16, 5, 0, beep}));
  expect_levels(0, 1);
  sounds.stop_all();
  answer_sound_call(sounds, ModuleKind::Menus, call(32, {beep, 6}));
  expect_levels(1, 1);

  int drawn_width = 0;
  const auto draw = [&](const VideoPicture& picture) { drawn_width = picture.extents.width; };
  EXPECT_EQ(answer_cinema_call(cinema, ModuleKind::Menus, call(75, {4, 1, 2, 33, 44, 0}), draw), 0);
  EXPECT_EQ(answer_cinema_call(cinema, ModuleKind::ClientGame, call(76, {0}), draw), 1);
  answer_cinema_call(cinema, ModuleKind::Menus, call(78, {0}), draw);
  EXPECT_EQ(drawn_width, 33);
  EXPECT_EQ(answer_cinema_call(cinema, ModuleKind::ClientGame, call(79, {}), draw), std::nullopt);
}

}  // namespace
}  // namespace mesquite::games::quake3
