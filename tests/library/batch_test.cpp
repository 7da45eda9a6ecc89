#include <array>
#include <numeric>

#include <gtest/gtest.h>
#include <mesquite/batch.hpp>

#include "library/games.hpp"

namespace mesquite::test {
namespace {

constexpr std::size_t batch_size = 3;

struct Step {
  Pictures pictures{batch_size};
  std::vector<double> variables;
  std::array<double, batch_size> rewards{};
  std::array<bool, batch_size> terminated{};
  std::array<bool, batch_size> truncated{};

  Report report(const Batch& batch) {
    variables.resize(batch_size * batch.game(0).variables().size());
    return {pictures.canvas(), variables, rewards, terminated, truncated};
  }

  friend bool operator==(const Step&, const Step&) = default;
};

std::vector<Step> play_batch(Batch& batch, unsigned seed, std::size_t count) {
  std::mt19937 random(seed);
  std::vector<Step> steps(count);
  for (Step& step : steps)
    batch.step(std::array{random_action(random), random_action(random), random_action(random)}, step.report(batch));
  return steps;
}

class LibraryBatch : public LibraryTest {
 protected:
  Task task() const {
    return {.setup = setup, .most_idle_tics = 20, .faces_anywhere = true, .rewards = {{"tics", 0.5}}, .most_steps = 9};
  }
};
INSTANTIATE_TEST_SUITE_P(Every, LibraryBatch, every_game);

TEST_P(LibraryBatch, PlaysTheSameOnAnyThreadsAndAfterRestoring) {
  Batch alone(*content, task(), batch_size, 1);
  Batch together(*content, task(), batch_size, 3);
  EXPECT_TRUE(play_batch(alone, 1, 15) == play_batch(together, 1, 15));

  Batch revived(*content, task(), batch_size, 2);
  for (std::size_t number = 0; number < batch_size; ++number)
    revived.restore(number, Snapshot(*content, alone.snapshot(number).bytes()));
  EXPECT_TRUE(play_batch(alone, 2, 15) == play_batch(revived, 2, 15));
}

TEST_P(LibraryBatch, RewardsChangesAndBeginsAgainAfterItsLastStep) {
  Batch batch(*content, task(), batch_size, 1);
  const std::vector<Step> steps = play_batch(batch, 3, 12);
  for (std::size_t number = 0; number < steps.size(); ++number) {
    EXPECT_EQ(steps[number].rewards[0], number % 10 == 0 ? 0 : 2) << number;
    EXPECT_EQ(steps[number].truncated[0], number == 9) << number;
    EXPECT_FALSE(steps[number].terminated[0]);
  }
  EXPECT_NE(steps[0].variables, steps[10].variables);
}

TEST(LibraryTask, AGoalEndsAStepEarly) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  Batch batch(Content(freedoom.name), {.rewards = {{"tics", 1}}, .goals = {{"tics", 9}}, .most_steps = 2}, batch_size);
  const std::vector<Step> steps = play_batch(batch, 1, 3);
  EXPECT_EQ(steps[2].rewards[1], 3);
  EXPECT_TRUE(steps[2].terminated[1]);
  EXPECT_FALSE(steps[2].truncated[1]);
  EXPECT_TRUE(batch.has_ended(1));

  batch.reset({}, std::array{false, true, false});
  EXPECT_TRUE(batch.has_ended(0));
  EXPECT_FALSE(batch.has_ended(1));
}

TEST(LibraryTask, MistakesAreRefusedBeforeAnyGameMoves) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  const Content content(freedoom.name);
  EXPECT_THROW(Batch(content, {}, 0), std::invalid_argument);
  EXPECT_THROW(Batch(content, {.tics_per_step = 0}, 1), std::invalid_argument);
  EXPECT_THROW(Batch(content, {.rewards = {{"luck", 1}}}, 1), std::invalid_argument);
  EXPECT_THROW(Batch(content, {.maps = {"1", "99"}}, 1), Error);

  Batch batch(content, {}, 2);
  batch.reset({});
  std::array<double, 1> too_few{};
  EXPECT_THROW(batch.step(std::array<Action, 1>{}, {}), std::invalid_argument);
  EXPECT_THROW(batch.step(std::array<Action, 2>{}, {.rewards = too_few}), std::invalid_argument);
  EXPECT_THROW(batch.step(std::array{Action{}, Action{.weapon = 10}}, {}), std::invalid_argument);
  EXPECT_THROW(batch.game(2), std::invalid_argument);
  EXPECT_EQ(batch.game(0).variable("tics"), 2);
}

}  // namespace
}  // namespace mesquite::test
