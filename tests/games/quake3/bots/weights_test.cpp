#include "games/quake3/bots/weights/weights.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "games/quake3/bots/weights/breeding.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3::bots {
namespace {

Weights weights_from(const std::string& text) {
  const auto find = [&](std::string_view path) { return File::holding(std::string(path), {text.begin(), text.end()}); };
  script::Reader reader({find}, "w.c");
  return Weights::read(reader);
}

float worth(const Weights& weights, std::array<int, 2> counts, brush::Random* random = nullptr) {
  const Inventory inventory{{reinterpret_cast<const std::uint8_t*>(counts.data()), sizeof counts}};
  const Weights::Id id = weights.find("a").value();
  return random == nullptr ? weights.usual(id, inventory) : weights.by_whim(id, inventory, *random);
}

TEST(BotWeights, BlendBetweenCasesButNotIntoTheDefault) {
  const Weights weights = weights_from(R"(weight "A" { switch (0) {
      case 10: return 100;
      case 20: { switch (1) { case 1: return 50; default: return -10; } }
      default: return 7; } })");
  EXPECT_EQ(weights.inventory_size(), 8);
  EXPECT_EQ(worth(weights, {-5, 0}), 100);
  EXPECT_EQ(worth(weights, {10, 0}), 100);
  EXPECT_EQ(worth(weights, {15, 0}), 75);
  EXPECT_EQ(worth(weights, {15, 1}), 55);
  EXPECT_EQ(worth(weights, {20, 0}), 7);
  EXPECT_EQ(worth(weights, {2'000'000'000, 0}), 7);
  EXPECT_EQ(worth(weights_from(R"(weight "a" switch (0) { case 1: return 5; })"), {1, 0}), 0);
}

TEST(BotWeights, WhimsFillTheirRange) {
  const Weights weights = weights_from(R"(weight "a" return balance(11, 10, 20);)");
  brush::Random random;
  std::set<float> seen;
  for (int round = 0; round < 200; ++round) seen.insert(worth(weights, {}, &random));
  EXPECT_NEAR(*seen.begin(), 10.25, 0.25);
  EXPECT_NEAR(*seen.rbegin(), 19.75, 0.25);
  EXPECT_EQ(worth(weights, {}), 11);
}

TEST(BotWeights, BreedAndMutate) {
  Weights child = weights_from(R"(weight "a" switch (0) { case 1: return balance(1, 0, 2); default: return 3; })");
  const Weights father =
      weights_from(R"(weight "a" switch (0) { case 1: return balance(9, 8, 9); default: return 5; })");
  EXPECT_FALSE(child.breed_from(father, weights_from(R"(weight "a" return 1;)")));
  Weights mutant = child;
  EXPECT_TRUE(child.breed_from(mutant, father));
  EXPECT_EQ(worth(child, {0, 0}), 5);
  EXPECT_EQ(worth(child, {1, 0}), 3);

  brush::Random random;
  mutant.mutate(random);
  EXPECT_NE(worth(mutant, {0, 0}), 1);
  EXPECT_NEAR(worth(mutant, {0, 0}), 1, 2);
  EXPECT_EQ(worth(mutant, {1, 0}), 3);
}

TEST(BotWeights, RefuseSlotsAndNestingPastTheLimits) {
  EXPECT_EQ(test::data_error_from([] { weights_from(R"(weight "a" switch (256) {})"); }),
            "w.c: line 1: inventory slot 256 is not from 0 to 255. Mend it in a text editor.");
  std::string deep = "weight \"a\" ";
  for (int level = 0; level < 1000; ++level) deep += "switch (0) { default: ";
  EXPECT_NE(test::data_error_from([&] { weights_from(deep); }).find("nested more than 32"), std::string::npos);
}

TEST(BotBreeding, FavoursTheBestAsParentsAndReplacesTheWorst) {
  brush::Random random;
  EXPECT_FALSE(choose_family(std::array{1.0F, -1.0F, 2.0F}, random));
  EXPECT_TRUE(choose_family(std::array{0.0F, 0.0F, 0.0F}, random));
  std::array<int, 6> as_parent{};
  std::array<int, 6> as_child{};
  for (int round = 0; round < 500; ++round) {
    const Family family = choose_family(std::array{50.0F, -1.0F, 1.0F, 10.0F, 10.0F, 10.0F}, random).value();
    ASSERT_EQ((std::set{family.mother, family.father, family.child, 1}).size(), 4);
    ++as_parent[family.mother];
    ++as_child[family.child];
  }
  EXPECT_EQ(std::ranges::max_element(as_parent) - as_parent.begin(), 0);
  EXPECT_EQ(std::ranges::max_element(as_child) - as_child.begin(), 2);
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
