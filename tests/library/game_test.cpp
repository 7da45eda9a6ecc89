#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <mesquite/files.hpp>

#include "base/byte_writer.hpp"
#include "library/games.hpp"

namespace mesquite::test {
namespace {

class LibraryGame : public LibraryTest {};
INSTANTIATE_TEST_SUITE_P(Every, LibraryGame, every_game);

// Every other picture has the status bar.
std::vector<Pictures> play_and_draw(Game& game, unsigned seed, int steps) {
  std::mt19937 random(seed);
  std::vector<Pictures> seen(steps);
  for (int step = 0; step < steps; ++step) {
    game.step(random_action(random), 4);
    game.draw(seen[step].canvas(step % 2 == 0));
  }
  return seen;
}

TEST_P(LibraryGame, BeginsAliveAndInSightOfTheWorld) {
  Game game(*content, setup);
  EXPECT_EQ(game.variable("dead"), 0);
  EXPECT_EQ(game.variable("health"), 100);
  EXPECT_EQ(game.variable("tics"), 2);
  EXPECT_EQ(game.variables().size(), game.variable_names().size());
  for (const char* name : {"angle", "pitch", "armour", "weapon", "ammo", "keys"}) EXPECT_GE(game.variable(name), 0);

  Pictures seen;
  game.draw(seen.canvas());
  EXPECT_GT(std::set(seen.depth.begin(), seen.depth.end()).size(), 5);
  const std::vector<std::string> names = content->label_names();
  ASSERT_LT(std::ranges::max(seen.labels), names.size());
  EXPECT_GT(std::ranges::count(seen.labels, std::ranges::find(names, "floor") - names.begin()), 50);
}

TEST_P(LibraryGame, TurnsLeftAndWalksWhereItFaces) {
  Game game(*content, setup);
  game.step({}, 20);
  const double before = game.variable("angle");
  game.step({.turn = 11.25}, 4);
  EXPECT_NEAR(std::remainder(game.variable("angle") - before, 360), 45, 1.01);

  const std::array from{game.variable("x"), game.variable("y")};
  game.step({.forward = 1}, 3);
  EXPECT_GT(std::hypot(game.variable("x") - from[0], game.variable("y") - from[1]), 0);
}

TEST_P(LibraryGame, GoesOnAlikeFromASnapshotInMemoryOrFromItsBytes) {
  Game game(*content, setup);
  play_and_draw(game, 1, 40);
  const Snapshot snapshot = game.snapshot();
  const std::vector<Pictures> unbroken = play_and_draw(game, 2, 40);
  const Bytes end = game.snapshot().bytes();

  const Content twin(path);
  Game of_twin(twin, setup);
  Game revived(*content, setup);
  game.restore(snapshot);
  of_twin.restore(snapshot);
  revived.restore(Snapshot(*content, snapshot.bytes()));
  for (Game* restored : {&game, &of_twin, &revived}) {
    EXPECT_TRUE(play_and_draw(*restored, 2, 40) == unbroken);
    EXPECT_TRUE(restored->snapshot().bytes() == end);
  }
}

TEST_P(LibraryGame, ItsDemoEndsWhereItDoes) {
  Game game(*content, setup);
  std::mt19937 random(3);
  for (int step = 0; step < 200 && game.variable("dead") + game.variable("finished") == 0; ++step) {
    const Snapshot before = game.snapshot();
    game.step(random_action(random), 5);  // Taken back, so it must not be in the demo.
    game.restore(before);
    const Action action = random_action(random);
    for (int tic = 0; tic < 4 && game.variable("dead") + game.variable("finished") == 0; ++tic) game.step(action);
  }

  const std::vector<Verdict> verdicts = verify(std::array{DemoFile{"run", game.demo()}}, path);
  ASSERT_EQ(verdicts.at(0).error, "");
  EXPECT_EQ(verdicts[0].origin, (std::array{game.variable("x"), game.variable("y"), game.variable("z")}));
  EXPECT_EQ(verdicts[0].health, game.variable("health"));
  EXPECT_EQ(verdicts[0].levels.back().kills, game.variable("kills"));
}

TEST_P(LibraryGame, SurvivesDamagedSnapshots) {
  Game game(*content, setup);
  play_and_draw(game, 4, 3);
  const Bytes whole = game.snapshot().bytes();
  std::mt19937 random(5);
  int refused = 0;
  for (int trial = 0; trial < 20; ++trial) {
    const Bytes body = damaged(ByteSpan(whole).first(whole.size() - 4), random);
    try {
      game.restore(Snapshot(*content, ByteWriter().append(body).u32(checksum(body)).bytes()));
      play_and_draw(game, trial, 2);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(LibraryErrors, NameTheCause) {
  REQUIRE_INSTALLED_GAME(first, "freedoom1.wad");
  REQUIRE_INSTALLED_GAME(second, "freedoom2.wad");
  const Content content(second.name);
  Game game(content);
  Bytes bytes = game.snapshot().bytes();
  const auto says = [](const std::string& message, std::string_view part) {
    return testing::AssertionResult(message.find(part) != std::string::npos) << message;
  };

  EXPECT_TRUE(says(error_from([] { const Content none("nowhere.wad"); }), "nowhere.wad"));
  EXPECT_TRUE(says(error_from([&] { const Game none(content, {.map = "MAP99"}); }), "MAP99"));
  EXPECT_TRUE(says(error_from([&] { game.restore(Game(Content(first.name)).snapshot()); }), "Phase 1"));
  EXPECT_TRUE(says(error_from([&] { Game(content, {.records = false}).demo(); }), "not being recorded"));
  EXPECT_TRUE(says(error_from([&] { const Snapshot none(content, {}); }), "not a snapshot"));
  bytes[100] ^= 1;
  EXPECT_TRUE(says(error_from([&] { const Snapshot none(content, bytes); }), "damaged"));

  std::vector<std::uint8_t> too_small(100);
  EXPECT_THROW(game.draw({.colour = too_small}), std::invalid_argument);
  EXPECT_THROW(game.draw({.width = 0}), std::invalid_argument);
  EXPECT_THROW(game.step({.forward = NAN}), std::invalid_argument);
  EXPECT_THROW(game.step({}, 0), std::invalid_argument);
  EXPECT_THROW(game.variable("luck"), std::invalid_argument);
  EXPECT_THROW(Game(content, {.options = {{"nomonster", ""}}}), std::invalid_argument);
  EXPECT_EQ(game.variable("tics"), 2);
}

// Stored snapshots depend on all of this staying as it is.
TEST(LibrarySnapshot, OpensAsTheFirstVersionWroteIt) {
  const ScratchFolder scratch;
  write_all(wolf_files(wolf_shareware, {wolf_map({"P..."})}), scratch.path());
  const Content content(scratch.path());
  Game game(content, {.skill = 2});
  game.step({.forward = 1}, 3);
  const Bytes now = game.snapshot().bytes();

  const std::size_t name_size = now[12];
  const ByteSpan after_fingerprint = ByteSpan(now).subspan(16 + name_size + 8);
  EXPECT_EQ(as_text(ByteSpan(now).first(12)), std::string_view("MESQSNAP\1\0\0\0", 12));
  EXPECT_EQ(fmt::format("{:02x}", fmt::join(after_fingerprint.first(27), "")),
            "00000000"          // No map,
            "0102000000"        // skill 2,
            "00000000"          // no options,
            "01"                // recording,
            "0500000000000000"  // five tics,
            "00"                // no episode,
            "05000000");        // and five commands.
}

}  // namespace
}  // namespace mesquite::test
