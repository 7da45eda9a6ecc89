#include "fuzz/soak/soak.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include <gtest/gtest.h>

#include "base/bytes.hpp"
#include "support/test_files.hpp"

namespace mesquite::soak {
namespace {

enum class Habit : std::uint8_t { FillsACache, LeavesABlockForEachGame, GathersUntilTheGameEnds, Faults };

class Hoarder final : public Subject {
 public:
  explicit Hoarder(Habit habit) : habit_(habit) {}

  Seconds visit_length() const override { return Seconds(10); }

  void begin(Manner /*manner*/, Chance& /*chance*/) override {
    if (habit_ == Habit::LeavesABlockForEachGame) blocks_[blocks_.size()].resize(block_size);
  }

  Seconds step(Chance& chance, Tally& tally) override {
    if (habit_ == Habit::FillsACache) blocks_[chance.below(1000)].resize(block_size);
    if (habit_ == Habit::GathersUntilTheGameEnds) blocks_[blocks_.size()].resize(block_size);
    if (habit_ == Habit::Faults && tally.steps == 7) throw std::runtime_error("it broke");
    return Seconds(1);
  }

  std::string map() const override { return "attic"; }

  void rest() override {
    if (habit_ == Habit::GathersUntilTheGameEnds) blocks_.clear();
  }

 private:
  static constexpr std::size_t block_size = 64 << 10;

  Habit habit_;
  std::map<std::size_t, Bytes> blocks_;
};

Outcome outcome_of(Habit habit) {
  Hoarder hoarder(habit);
  return run(hoarder, Seconds(160), 1);
}

TEST(Soak, ACacheThatIsStillFillingIsNoGrowth) {
  const Outcome outcome = outcome_of(Habit::FillsACache);
  EXPECT_FALSE(outcome.leaves_more_behind);
  EXPECT_FALSE(outcome.keeps_gathering);
}

TEST(Soak, FindsWhatGamesLeaveBehind) {
  const Outcome outcome = outcome_of(Habit::LeavesABlockForEachGame);
  EXPECT_TRUE(outcome.leaves_more_behind);
  EXPECT_FALSE(outcome.keeps_gathering);
}

TEST(Soak, FindsWhatOneGameGathers) {
  const Outcome outcome = outcome_of(Habit::GathersUntilTheGameEnds);
  EXPECT_FALSE(outcome.leaves_more_behind);
  EXPECT_TRUE(outcome.keeps_gathering);
}

TEST(Soak, SaysWhereAFaultWas) {
  try {
    outcome_of(Habit::Faults);
    FAIL();
  } catch (const std::runtime_error& fault) {
    EXPECT_STREQ(fault.what(), "on attic, at step 7: it broke");
  }
}

class BriefSoak : public testing::TestWithParam<std::string> {};

// A stay this short is still getting going, so only the laps are compared.
TEST_P(BriefSoak, HasNoFaultAndLeavesNothingBehind) {
  if (std::ranges::count(subject_names(), GetParam()) == 0) GTEST_SKIP() << GetParam() << " is not installed";
  if (GetParam() == "quake2" && !std::filesystem::exists("/usr/lib/yamagi-quake2/baseq2/game.so"))
    GTEST_SKIP() << "yamagi-quake2-core is not installed";
  const test::ScratchFolder folder;
  const Outcome outcome = run(*open_subject(GetParam(), folder.path()), Seconds(30), 1);
  EXPECT_GT(outcome.tally.frames, 0);
  EXPECT_FALSE(outcome.leaves_more_behind) << outcome.after_lap[1] - outcome.after_lap[0];
}

INSTANTIATE_TEST_SUITE_P(Games, BriefSoak,
                         testing::Values("wolf3d-shareware", "freedoom2", "heretic1", "hexendemo", "strife0",
                                         "librequake", "quake2", "openarena", "terrain"));

}  // namespace
}  // namespace mesquite::soak
