#include "host/timeline.hpp"

#include <random>

#include <gtest/gtest.h>

#include "toy_game.hpp"

namespace mesquite::host {
namespace {

using test::toy_demo;
using test::ToyContent;
using test::ToyGame;

Bytes random_commands(std::size_t count, std::mt19937& random) {
  Bytes commands(count);
  for (std::uint8_t& command : commands) command = random() % 200;
  return commands;
}

std::uint32_t hash_of_unbroken_run(ByteSpan commands, std::optional<std::size_t> taken_over_at = {}) {
  ToyGame game;
  for (std::size_t step = 0;; ++step) {
    if (taken_over_at == step) game.take_over();
    if (step == commands.size()) return game::state_hash(game);
    const game::Command command{{commands[step]}};
    game.step({&command, 1});
  }
}

void play(Timeline& timeline, const Bytes& commands) {
  for (const game::Command& command : toy_demo(commands).commands) timeline.play({&command, 1});
}

TEST(Timeline, SeekingAnywhereMatchesAnUnbrokenRun) {
  std::mt19937 random(1);
  const Bytes commands = random_commands(5000, random);  // Long enough for snapshots to be thinned out.
  Timeline timeline(ToyContent(), toy_demo(commands));
  for (int i = 0; i < 300; ++i) {
    const std::size_t target = random() % (commands.size() + 1);
    timeline.seek(target);
    ASSERT_EQ(timeline.position(), target);
    ASSERT_EQ(game::state_hash(timeline.game()), hash_of_unbroken_run(ByteSpan(commands).first(target)));
  }
}

TEST(Timeline, StopsAtItsEnd) {
  Timeline timeline(ToyContent(), toy_demo({1, 2, 3}));
  timeline.seek(99);
  timeline.advance();
  EXPECT_TRUE(timeline.at_end());
  EXPECT_EQ(timeline.position(), 3);
}

TEST(Timeline, SeekingStopsAtAFault) {
  Timeline timeline(ToyContent(), toy_demo({1, ToyGame::fault_command, 3, 4}));
  EXPECT_TRUE(timeline.seek(4).faulted());
  EXPECT_EQ(timeline.position(), 2);
}

TEST(Timeline, AnyMixOfPlayingRewindingAndTakingOverMatchesAnUnbrokenRun) {
  for (unsigned seed = 0; seed < 50; ++seed) {
    std::mt19937 random(seed);
    Bytes commands = random_commands(300, random);
    Timeline timeline(ToyContent(), toy_demo(commands));
    std::optional<std::size_t> taken_over_at;
    for (int move = 0; move < 20; ++move) {
      const std::size_t here = random() % (commands.size() + 1);
      timeline.seek(here);
      if (random() % 2 == 0) {
        const bool takes_over = random() % 4 == 0;
        if (takes_over) timeline.take_over();
        if (takes_over || taken_over_at) taken_over_at = std::min(here, taken_over_at.value_or(here));
        const Bytes more = random_commands(1 + random() % 200, random);
        play(timeline, more);
        commands.resize(here);
        commands.insert(commands.end(), more.begin(), more.end());
      }
      ASSERT_EQ(timeline.length(), commands.size());
      ASSERT_EQ(game::state_hash(timeline.game()),
                hash_of_unbroken_run(ByteSpan(commands).first(timeline.position()), taken_over_at))
          << "seed " << seed << ", move " << move;
    }
  }
}

TEST(Timeline, ARecordingLeavesOutWhatWasRewound) {
  Timeline timeline(ToyContent(), game::Setup{.purpose = game::Purpose::Record});
  play(timeline, {1, 2, 3, 4});
  timeline.seek(2);
  play(timeline, {9});
  EXPECT_EQ(timeline.recording()->commands, toy_demo({1, 2, 9}).commands);
  EXPECT_EQ(timeline.recording()->setup.purpose, game::Purpose::Replay);
}

TEST(Timeline, ARecordingEndsWhereItWasTakenOver) {
  Timeline timeline(ToyContent(), toy_demo({1, 2, 3, 4}));
  timeline.seek(2);
  timeline.take_over();
  play(timeline, {9});
  EXPECT_EQ(timeline.recording()->commands, toy_demo({1, 2}).commands);
}

TEST(Timeline, ALoadedGameRewindsButHasNoRecording) {
  Timeline timeline(std::make_unique<ToyGame>());
  play(timeline, {5, 6});
  timeline.seek(0);
  EXPECT_EQ(game::state_hash(timeline.game()), hash_of_unbroken_run({}));
  EXPECT_FALSE(timeline.recording());
}

}  // namespace
}  // namespace mesquite::host
