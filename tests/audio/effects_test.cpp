#include <atomic>
#include <limits>
#include <thread>

#include <gtest/gtest.h>

#include "listening.hpp"
#include "support/test_sounds.hpp"

namespace mesquite::audio {
namespace {

using Cue = std::shared_ptr<const scene::SoundCue>;

Cue tone(double frequency, double seconds, float pitch = 1, int sample_rate = 11025) {
  const formats::Sound sound{sample_rate, test::sine_wave(frequency, 0.5, seconds, sample_rate)};
  return std::make_shared<scene::SoundCue>(scene::SoundCue{std::make_shared<formats::Sound>(sound), pitch});
}

class Effects : public testing::Test {
 protected:
  Effects() { mixer.configure({.effects_volume = 1}); }

  Mixer mixer{test_rate, [](const std::string& warning) { ADD_FAILURE() << warning; }};
};

TEST_F(Effects, KeepTheirPitchAndLevelAtAnyRate) {
  for (const int rate : {8000, 11025, 22050, 48000, 96000}) {
    mixer.play({.voices = {{tone(1000, 1, 1, rate)}}});
    const Signal heard = listen(mixer, 0.2).left.between(0.05, 0.2);
    EXPECT_NEAR(heard.frequency(), 1000, 0.1) << rate;
    EXPECT_NEAR(heard.peak(), 0.5, 0.005) << rate;
  }
}

TEST_F(Effects, GainNoImagesFromResampling) {
  mixer.play({.voices = {{tone(3000, 1)}}});
  const Signal heard = listen(mixer, 0.3).left.between(0.1, 0.3);
  EXPECT_NEAR(heard.amplitude_at(3000), 0.5, 0.01);
  EXPECT_LT(heard.amplitude_at(11025 - 3000), 0.0001);
}

TEST_F(Effects, PitchMakesThemHigherAndShorter) {
  mixer.play({.voices = {{tone(400, 0.3, 1.5F)}}});
  const Signal heard = listen(mixer, 0.3).left;
  EXPECT_NEAR(heard.between(0.01, 0.19).frequency(), 600, 0.1);
  EXPECT_GT(heard.between(0.197, 0.2).peak(), 0.4);
  EXPECT_EQ(heard.between(0.201, 0.3).peak(), 0);
}

TEST_F(Effects, FollowTheirGainsAndTheVolume) {
  mixer.configure({.effects_volume = 0.5F});
  mixer.play({.voices = {{tone(400, 1), 1, 0.25F}}});
  const Heard heard = listen(mixer, 0.1);
  EXPECT_NEAR(heard.left.peak(), 0.25, 0.005);
  EXPECT_NEAR(heard.right.peak(), 0.0625, 0.002);
}

TEST_F(Effects, PlayOnceHoweverLongTheyAreListed) {
  const scene::Soundscape soundscape{.voices = {{tone(400, 0.05)}}};
  Heard heard;
  for (int frame = 0; frame < 30; ++frame) {
    mixer.play(soundscape);
    heard.listen(mixer, 0.01);
  }
  EXPECT_GT(heard.left.between(0.04, 0.05).peak(), 0.4);
  EXPECT_EQ(heard.left.between(0.051, 0.3).peak(), 0);
}

TEST_F(Effects, MoveAndStopWithoutClicks) {
  const Cue cue = tone(50, 1);
  Heard heard;
  for (const float left : {1.0F, 0.0F, 1.0F}) {
    mixer.play({.voices = {{cue, left, 1 - left}}});
    heard.listen(mixer, 0.1);
  }
  mixer.play({});
  heard.listen(mixer, 0.1);
  EXPECT_EQ(heard.left.between(0.111, 0.2).peak(), 0);
  EXPECT_GT(heard.left.between(0.25, 0.3).peak(), 0.45);
  EXPECT_EQ(heard.left.between(0.311, 0.4).peak(), 0);
  EXPECT_LT(std::max(heard.left.largest_step(), heard.right.largest_step()), 0.006);
}

TEST_F(Effects, ManyAtOnceAreTurnedDownRatherThanClipped) {
  scene::Soundscape soundscape;
  for (int i = 0; i < 8; ++i) soundscape.voices.push_back({tone(500, 0.3)});
  mixer.play(soundscape);
  const Signal loud = listen(mixer, 0.3).left;
  EXPECT_LE(loud.peak(), 1);
  EXPECT_GT(loud.between(0.1, 0.2).amplitude_at(500), 0.9);
  EXPECT_LT(loud.between(0.1, 0.2).amplitude_at(1500), 0.005);

  mixer.play({.voices = {{tone(500, 1)}}});
  EXPECT_NEAR(listen(mixer, 0.6).left.between(0.5, 0.6).peak(), 0.5, 0.005);
}

TEST_F(Effects, NonsenseInTheSoundscapeDoesNoHarm) {
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  const Cue no_sound = std::make_shared<scene::SoundCue>();
  mixer.play({.voices = {{}, {no_sound}, {tone(400, 0)}, {tone(400, 1, 0), nan, -1}, {tone(400, 1, nan), 9, 0}}});
  const Heard heard = listen(mixer, 0.1);
  EXPECT_NEAR(heard.left.rms(), 0.5 / std::sqrt(2), 0.005);
  EXPECT_EQ(heard.right.rms(), 0);
}

TEST_F(Effects, AreLetGoEvenIfNothingMixes) {
  Cue cue = tone(400, 1);
  const std::weak_ptr sound = cue->sound;
  mixer.play({.voices = {{std::move(cue)}}});
  mixer.play({});
  EXPECT_TRUE(sound.expired());
}

TEST_F(Effects, CanBeDirectedWhileAnotherThreadMixes) {
  std::atomic<int> rounds = 0;
  std::jthread mixing([&](const std::stop_token& stop) {
    for (; !stop.stop_requested(); ++rounds) EXPECT_LE(listen(mixer, 0.004).left.peak(), 1);
  });
  const Cue lasting = tone(300, 1);
  while (rounds < 200) mixer.play({.voices = {{tone(400, 0.02)}, {lasting}}});
}

}  // namespace
}  // namespace mesquite::audio
