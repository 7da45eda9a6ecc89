#include "apps/player/menus/high_scores.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "support/test_files.hpp"

namespace mesquite::player {
namespace {

TEST(HighScores, KeepsTheBestSevenWithNamesAsTyped) {
  const test::ScratchFolder folder;
  const auto path = folder.path() / "scores.toml";
  for (int score = 1; score <= 8; ++score) EXPECT_EQ(HighScores(path).add({"A", "E1M1", 100 * score}), 0U);
  EXPECT_EQ(HighScores(path).add({"B", "E1M1", 200}), std::nullopt);
  EXPECT_EQ(HighScores(path).add({"B", "E1M2", 700}), 2U);
  const std::string name = "'\"]] \\ Zoë #";
  HighScores(path).rename(2, name);
  EXPECT_EQ(HighScores(path).entries().size(), 7U);
  EXPECT_EQ(HighScores(path).entries()[2], (HighScore{name, "E1M2", 700}));
}

TEST(HighScores, ReadsTheFirstVersionAndRefusesALaterOrDamagedOne) {
  const test::ScratchFolder folder;
  const auto read = [&](std::string_view text) {
    return HighScores(folder.write("scores.toml", bytes_of(text))).entries();
  };
  EXPECT_EQ(read("version = 1\r\n[[scores]]\r\nmap = 'E1M9'\r\nname = 'BJ'\r\nscore = 5\r\n"),
            (std::vector<HighScore>{{"BJ", "E1M9", 5}}));
  for (const char* text : {"version = 2", "[[scores]]\nname = 'BJ'", "scores = ["}) EXPECT_THROW(read(text), DataError);
}

}  // namespace
}  // namespace mesquite::player
