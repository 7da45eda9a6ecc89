#include <gtest/gtest.h>

#include "fuzz/bundle.hpp"
#include "fuzz/target.hpp"
#include "support/test_files.hpp"

namespace mesquite::fuzz {

void PrintTo(const Target& target, std::ostream* out) { *out << target.name; }

namespace {

class FuzzTarget : public testing::TestWithParam<Target> {};

TEST_P(FuzzTarget, AcceptsItsSeedsAndSurvivesDamagedOnes) {
  if (!test::installed_game("freedoom2.wad")) GTEST_SKIP() << "freedoom2.wad is not installed";
  const Seeds seeds = GetParam().seeds();
  ASSERT_FALSE(seeds.empty());
  const auto refusal_of = [](const Bytes& input) { return test::data_error_from([&] { GetParam().run(input); }); };

  std::mt19937 random(1);
  for (const Bytes& seed : seeds) {
    EXPECT_EQ(refusal_of(seed), "");
    for (int round = 0; round < 20; ++round) EXPECT_NO_THROW(refusal_of(test::damaged(seed, random))) << round;
  }
  EXPECT_NO_THROW(refusal_of({}));
}

INSTANTIATE_TEST_SUITE_P(Every, FuzzTarget, testing::ValuesIn(all_targets()));

TEST(Bundle, KeepsItsPartsApart) {
  const std::vector<vfs::Lump> parts{{"MAP01"}, {"LINEDEFS", bytes_of("<PAR")}};
  Bytes bundle = write_bundle(parts);
  bundle.insert(bundle.begin(), 'x');
  bundle.push_back('K');

  const std::vector<vfs::Lump> read = read_bundle(bundle);
  ASSERT_EQ(read.size(), 2);
  EXPECT_EQ(read[0].name.text(), "MAP01");
  EXPECT_TRUE(read[0].bytes.empty());
  EXPECT_EQ(read[1].name.text(), "LINEDEFS");
  EXPECT_EQ(as_text(read[1].bytes), "<PARK");
}

}  // namespace
}  // namespace mesquite::fuzz
