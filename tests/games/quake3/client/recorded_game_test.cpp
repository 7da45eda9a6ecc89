#include "games/quake3/client/recorded_game.hpp"

#include <random>

#include <gtest/gtest.h>

#include "game/view.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/quake3_messages.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

class Demos : public testing::Test {
 protected:
  game::Demo read(const Bytes& bytes) const { return read_demo(*assets, File::holding("match.dm_68", bytes)); }

  // Returns the frames of a timed demo.
  static int play(game::Game& game, std::size_t steps) {
    int frames = 0;
    for (; steps > 0; --steps) frames += game.step({}).timed_frames;
    return frames;
  }

  std::vector<std::string> warnings;
  std::shared_ptr<const Assets> assets =
      std::make_shared<Assets>(SearchPath({std::make_shared<GameFolder>(GameFolder{.name = "baseq3"})}),
                               [this](const std::string& warning) { warnings.push_back(warning); });
};

TEST_F(Demos, EachSnapshotIsAStepAndACloneGoesOnAlike) {
  const game::Demo demo = read(test::quake3_demo_of(test::made_up_match(50)));
  ASSERT_EQ(demo.steps(), 50U);
  const auto game = start_demo(assets, demo.setup);
  play(*game, 20);
  const auto clone = game->clone();
  play(*game, 30);
  EXPECT_EQ(game->progress(0).origin[0], 50);
  EXPECT_NE(state_hash(*clone), state_hash(*game));
  play(*clone, 30);
  EXPECT_EQ(state_hash(*clone), state_hash(*game));
  EXPECT_TRUE(game->step({}).ended());
  EXPECT_TRUE(warnings.empty());
}

TEST_F(Demos, StepsKeepTheServersRateAndTimedFramesDoNot) {
  for (const int frame_length : {25, 50, 100}) {
    test::MadeUpServer server;
    server.frame_length = frame_length;
    const auto game = start_demo(assets, read(test::quake3_demo_of(test::made_up_match(41, server))).setup);
    EXPECT_EQ(game->step_length().count(), frame_length / 1000.0);
    EXPECT_EQ(play(*game, 41), 40 * frame_length / 50);
  }
}

TEST_F(Demos, AMapIsFinishedAtItsIntermission) {
  test::MadeUpServer first("hall");
  first.snapshot.player.move_type = 5;
  std::vector<Bytes> messages = test::made_up_match(3, first);
  for (const Bytes& message : test::made_up_match(4, test::MadeUpServer("yard"))) messages.push_back(message);
  const auto game = start_demo(assets, read(test::quake3_demo_of(messages)).setup);
  play(*game, 7);
  const std::vector<game::LevelResult> levels = game->progress(0).levels;
  ASSERT_EQ(levels.size(), 2U);
  EXPECT_TRUE(levels[0].finished);
  EXPECT_EQ(std::tie(levels[1].map, levels[1].finished, levels[1].tics), std::tuple("yard", false, 4));
}

TEST_F(Demos, OneThatIsCutOffPlaysUpToTheCut) {
  Bytes bytes = test::quake3_demo_of(test::made_up_match(10));
  bytes.erase(bytes.end() - 12, bytes.end());
  EXPECT_EQ(read(bytes).steps(), 9U);
  EXPECT_EQ(warnings, std::vector<std::string>{"match.dm_68: it is cut off, and plays up to the cut"});
  bytes.resize(20);
  EXPECT_TRUE(test::data_error_from([&] { read(bytes); }).starts_with("match.dm_68: it ends before it names a map"));
}

TEST_F(Demos, DamageIsRefusedOrIsAFaultInTheLastStep) {
  const Bytes whole = test::quake3_demo_of(test::made_up_match(20));
  std::mt19937 random(1);
  int faults = 0;
  for (int round = 0; round < 300; ++round) {
    test::data_error_from([&] {
      const game::Demo demo = read(test::damaged(whole, random));
      const auto game = start_demo(assets, demo.setup);
      for (std::size_t step = 1; step < demo.steps(); ++step) ASSERT_FALSE(game->step({}).faulted());
      faults += game->step({}).faulted() ? 1 : 0;
    });
  }
  EXPECT_GT(faults, 10);
}

TEST_F(Demos, DrawingOneWhoseMapIsMissingNamesTheMap) {
  const auto game = start_demo(assets, read(test::quake3_demo_of(test::made_up_match(2))).setup);
  scene::Frame frame;
  const std::string error = test::data_error_from([&] { game->open_view(0)->describe({}, {64, 48}, {}, frame); });
  EXPECT_NE(error.find("maps/hall.bsp"), std::string::npos) << error;
}

TEST_F(Demos, OpenArenasOwnIsReadAsIoquake3ReadsItAndCanBeWatchedFromAnywhere) {
  REQUIRE_OPEN_ARENA();
  assets = test::open_arena();
  const game::Demo demo = read_demo(*assets, builtin_demo(*assets, "demo088-test1"));
  ASSERT_EQ(demo.steps(), 3388U);
  const auto game = start_demo(assets, demo.setup);
  const auto view = game->open_view(0);
  int frames = play(*game, 1);
  EXPECT_EQ(game->progress(0).origin[0], -668.893555F);
  const auto start = game->clone();

  const auto sounds_now = [&] {
    scene::Frame frame;
    view->describe({.fraction = 0.5F}, {640, 480}, {}, frame);
    EXPECT_EQ(frame.passes.size(), 1U);
    return frame.sound.voices.size();
  };
  frames += play(*game, 600);
  EXPECT_GT(sounds_now(), 0U);
  frames += play(*game, demo.steps() - 601);
  EXPECT_EQ(frames, 3398);
  game->copy_from(*start);
  view->resynchronise();
  play(*game, 20);
  EXPECT_GT(sounds_now(), 0U);
}

}  // namespace
}  // namespace mesquite::games::quake3
