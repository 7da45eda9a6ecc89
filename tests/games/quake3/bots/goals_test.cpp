#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "games/quake3/bots/goal.hpp"
#include "support/quake3_bot_game.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using namespace test::bot_call;
using test::middle_of_room;
using vm::qvm::Word;

constexpr int any_travel = 0x7fffffff;
constexpr int near_health = 1;
constexpr int far_health = 2;
constexpr int bow = 3;

class BotGoals : public testing::Test, protected test::BotGame {
 protected:
  void SetUp() override {
    ASSERT_TRUE(start());
    ann = ask(AddSeeker, 0);
    ASSERT_EQ(ask(LoadItemWeights, ann, "bots/ann_i.c"), 0);
  }

  Goal top() {
    const Word place = memory.place(Goal{});
    ask(TopGoal, ann, place);
    return memory.read<Goal>(place);
  }
  // These give the item's number, or 0.
  int choose(int room, int health, int bows) {
    const Word inventory = memory.place(std::array{health, bows});
    return ask(ChooseItem, ann, memory.place(middle_of_room(room)), inventory, any_travel) != 0 ? top().number : 0;
  }
  int choose_nearby(int room, std::optional<int> final_room, float time_limit) {
    ask(ResetSeeker, ann);
    const Word goal = final_room ? memory.place(Goal{.area = *final_room}) : 0;
    ask(ChooseNearbyItem, ann, memory.place(middle_of_room(room)), memory.place(std::array{50, 1}), any_travel, goal,
        time_limit);
    return top().number;
  }
  float avoided_time(int number) { return std::bit_cast<float>(static_cast<int>(ask(AvoidedTime, ann, number))); }

  Word ann = 0;
};

TEST_F(BotGoals, SeekOnlyWhatTheGameHasShown) {
  EXPECT_EQ(choose(1, 50, 0), 0);
  show_placed_items();
  EXPECT_EQ(choose(1, 50, 1), near_health);
  EXPECT_EQ(top().entity, 70);
  EXPECT_EQ(top().area, 2);
  EXPECT_EQ(top().flags, Goal::Item);
}

TEST_F(BotGoals, WeighWorthAgainstDistance) {
  show_placed_items();
  EXPECT_EQ(choose(1, 100, 0), bow);
  ask(ResetSeeker, ann);
  EXPECT_EQ(choose(5, 50, 1), far_health);
}

TEST_F(BotGoals, ShunAnItemUntilItIsDueBack) {
  show_placed_items();
  EXPECT_EQ(choose(1, 50, 1), near_health);
  EXPECT_EQ(avoided_time(near_health), 35);
  EXPECT_EQ(choose(1, 50, 1), far_health);
  EXPECT_EQ(choose(1, 50, 1), bow);
  EXPECT_EQ(avoided_time(bow), 10);
  EXPECT_EQ(choose(1, 50, 1), 0);
  ask(StopAvoiding, ann, far_health);
  EXPECT_EQ(choose(1, 50, 1), far_health);
  ask(StartFrame, 36.9F);
  EXPECT_EQ(choose(1, 50, 1), near_health);
  ask(Avoid, ann, bow, 3.0F);
  EXPECT_NEAR(avoided_time(bow), 3, 0.001);
  ask(Avoid, ann, bow, -1.0F);
  EXPECT_NEAR(avoided_time(bow), 10, 0.001);
}

TEST_F(BotGoals, MakeOnlyShortDetoursThatLeadOnwards) {
  show_placed_items();
  EXPECT_EQ(choose_nearby(3, std::nullopt, 1000), near_health);
  EXPECT_EQ(choose_nearby(3, 5, 1000), far_health);
  EXPECT_EQ(choose_nearby(3, std::nullopt, 5), 0);
}

TEST_F(BotGoals, RushForWhatIsDroppedUntilItVanishes) {
  show_placed_items();
  run_frame(3, {{80, 6, {850, 0, 60}}});
  run_frame(4, {{80, 6, {850, 0, 20}}});
  EXPECT_EQ(choose(1, 100, 1), bow);
  run_frame(5, {{80, 6, {850, 0, 20}}});
  const int dropped = choose(1, 50, 1);
  EXPECT_EQ(top().entity, 80);
  EXPECT_EQ(top().flags, Goal::Item | Goal::Dropped);

  const Word name = memory.buffer(32);
  ask(GoalName, dropped, name, 32);
  EXPECT_EQ(memory.text(name), "Long Bow");
  run_frame(36, {});
  ask(GoalName, dropped, name, 32);
  EXPECT_EQ(memory.text(name), "");
}

TEST_F(BotGoals, NoticeThatAnItemHasGone) {
  show_placed_items();
  choose(1, 50, 1);
  const Word eye = memory.place(middle_of_room(1));
  EXPECT_EQ(ask(IsSeenToBeGone, 0, eye, eye, memory.place(top())), 0);
  run_frame(3, {});
  EXPECT_EQ(ask(IsSeenToBeGone, 0, eye, eye, memory.place(top())), 1);
  EXPECT_EQ(ask(IsTouching, memory.place(top().origin + Vec3{30, 0, 0}), memory.place(top())), 1);
  EXPECT_EQ(ask(IsTouching, memory.place(top().origin + Vec3{31, 0, 0}), memory.place(top())), 0);
}

TEST_F(BotGoals, FindItemsPlacesAndCampsByName) {
  const Word goal = memory.buffer(sizeof(Goal));
  EXPECT_EQ(ask(FindItem, -1, "health", goal), far_health);
  EXPECT_EQ(ask(FindItem, far_health, "health", goal), near_health);
  EXPECT_EQ(ask(FindItem, near_health, "health", goal), -1);
  EXPECT_EQ(ask(FindItem, -1, "long bow", goal), bow);
  EXPECT_EQ(ask(FindPlace, "great hall", goal), 1);
  EXPECT_EQ(memory.read<Goal>(goal).area, 4);
  EXPECT_EQ(ask(NextCamp, 0, goal), 1);
  EXPECT_EQ(memory.read<Goal>(goal).area, 3);
  EXPECT_EQ(ask(NextCamp, 1, goal), 0);

  ask(SetVariable, "g_gametype", "4");
  ASSERT_TRUE(start());
  EXPECT_EQ(ask(FindItem, -1, "long bow", goal), 4);
}

TEST_F(BotGoals, AreStackedSevenDeep) {
  for (int number = 1; number <= 9; ++number) ask(PushGoal, ann, memory.place(Goal{.number = number}));
  EXPECT_EQ(top().number, 7);
  const Word second = memory.buffer(sizeof(Goal));
  EXPECT_EQ(ask(SecondGoal, ann, second), 1);
  EXPECT_EQ(memory.read<Goal>(second).number, 6);
  ask(PopGoal, ann);
  EXPECT_EQ(top().number, 6);
  ask(PopAllGoals, ann);
  ask(PopGoal, ann);
  EXPECT_EQ(ask(TopGoal, ann, second), 0);
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
