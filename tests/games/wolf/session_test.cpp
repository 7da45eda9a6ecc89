#include <random>

#include "castle.hpp"
#include "game/view.hpp"
#include "games/wolf/campaign.hpp"
#include "games/wolf/damage.hpp"
#include "games/wolf/player/pickups.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::wolf {
namespace {

using Phase = Session::Phase;

const auto lift = test::wolf_map({"####", "#PL#"});
const auto secret_lift = test::wolf_map({"####", "#P;L"});

// A bit of everything, with a gap in the outer wall.
formats::wolf::Map busy_map() {
  return test::wolf_map(
      {"#####.##########", "#.a..b..#,,,C,,#", "#..c....|,,,,D,#", "#P..e.f.#,,,,,,#", "#..g....####-###",
       "##S###..G,,H,,,L", "##.#############", "##.#############"},
      {{'a', 112}, {'b', 140}, {'c', 51}, {'C', 196}, {'D', 215}, {'e', 43}, {'f', 48}, {'g', 56}, {'H', 160}});
}

Input random_input(std::mt19937& random) {
  const auto half_of_the_buttons = random();
  return {.buttons = Flags<Button>::from_bits(half_of_the_buttons & random()),
          .turn = static_cast<std::int16_t>(random() % 141 - 70),
          .move = static_cast<std::int8_t>(random() % 120 - 90)};
}

TEST(WolfFloors, ALockedDoorNeedsItsKey) {
  Castle castle({test::wolf_map({"#####", "#PG,#"})});
  castle.step(use);
  EXPECT_TRUE(castle.hears(Sound::NoWay));
  castle.player().kit.keys = Key::Gold;
  EXPECT_TRUE(castle.until([&] { return castle.level().doors[0].phase == Door::Phase::Opening; }, use));
  castle.step({}, 16 + 75 + 16);
  EXPECT_EQ(castle.level().doors[0].phase, Door::Phase::Closed);
}

TEST(WolfFloors, ASecretMovesTwoTilesAtEitherRate) {
  for (const game::Purpose purpose : {game::Purpose::Replay, game::Purpose::Play}) {
    Castle castle({test::wolf_map({"########", "#PS....#"})}, {.purpose = purpose});
    castle.step(use);
    ASSERT_TRUE(castle.until([&] { return castle.level().pushwall.ticks == 0; }));
    for (int x = 2; x < 7; ++x) EXPECT_EQ((castle.level().grid.tiles[{x, 1}].is_open()), x != 4) << x;
    EXPECT_EQ(castle.level().stats.secrets.percent(), 100);
  }
}

TEST(WolfFloors, TheEdgeOfTheGridIsAWall) {
  Castle castle({test::wolf_map({"P."})});
  castle.step({.move = 70}, 20);
  EXPECT_GE(castle.player().position.x, player_radius);
}

TEST(WolfFloors, AMapThatCannotBePlayedIsNamed) {
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "GAMEMAPS.WL6: map 1: it has no start",
                      test::data_error_from([] { Castle({test::wolf_map({"."})}); }));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "limit of 64 doors",
                      test::data_error_from([] { Castle({test::wolf_map({"P", std::string(64, '-'), "-"})}); }));
  Castle castle({lift, test::wolf_map({"."})});
  EXPECT_TRUE(castle.until([&] { return castle.result.faulted(); }, use));
}

TEST(WolfCampaign, NamesFloors) {
  const Edition& wolf = editions()[0];
  for (const char* name : {"E2M3", "e2l3", "2 3", "13", " MAP13 "}) EXPECT_EQ(floor_named(wolf, name), 12) << name;
  for (const char* name : {"E1M11", "0", "61", "hall", "1 2 3", "E"})
    EXPECT_EQ(floor_named(wolf, name), std::nullopt) << name;
  EXPECT_EQ(floor_name(wolf, 59), "E6M10");
  EXPECT_EQ(floor_name(editions()[2], 20), "MAP21");
}

TEST(WolfCampaign, TheSecretLiftLeadsAsideAndBack) {
  std::vector maps(30, lift);
  maps[26] = secret_lift;
  Castle castle(maps, {.map = "E3M7"});
  castle.step(forward, 30);
  ASSERT_TRUE(castle.until([&] { return castle.level().floor == 29; }, use));
  // 120 seconds under par, and nothing to find.
  EXPECT_EQ(castle.player().career.score, 60'000);
  EXPECT_EQ(castle.player().career.lives, 4);
  ASSERT_TRUE(castle.until([&] { return castle.level().floor == 27; }, use));
  EXPECT_EQ(castle.player().career.score, 75'000);
  EXPECT_EQ(castle.game->progress(0).levels.size(), 3U);
}

TEST(WolfCampaign, DeathCostsALifeTheKitAndTheFloorsScore) {
  Castle castle({hall_with(108)}, {});
  for (int lives = 2; lives >= 0; --lives) {
    award_points(castle.level(), 500);
    castle.player().kit.best_weapon = Weapon::Chaingun;
    hurt_player(castle.level(), 100, castle.actor());
    ASSERT_TRUE(castle.until(Phase::Dead) && castle.until(Phase::Playing));
    EXPECT_EQ(castle.player().career.lives, lives);
    EXPECT_EQ(castle.player().career.score, 0);
    EXPECT_EQ(castle.player().kit.best_weapon, Weapon::Pistol);
  }
  hurt_player(castle.level(), 100, castle.actor());
  EXPECT_TRUE(castle.until([&] { return castle.result.ended(); }));
}

TEST(WolfCampaign, RunningOutLeadsToTheEndTextAndTheEnd) {
  Rows rows(9, "##.#");
  rows.emplace_back("#Pa#");
  Castle castle({test::wolf_map(rows, {{'a', 99}})}, {});
  ASSERT_TRUE(castle.until([&] { return castle.hears(Sound::Cheer); }, forward));
  EXPECT_EQ(castle.player().degrees, 270);
  ASSERT_TRUE(
      castle.until([&] { return castle.session().phase() == Phase::Epilogue && castle.session().page() == 1; }, use));
  EXPECT_TRUE(castle.until([&] { return castle.result.ended(); }, use));
}

TEST(WolfCampaign, TheSpearChangesTheFloorAroundThePlayer) {
  std::vector maps(21, hall_with(107));
  maps[17] = hall_with(74);
  Castle castle(maps, {.map = "18"}, test::spear_of_destiny);
  ASSERT_TRUE(castle.until(Phase::HoldingSpear, forward));
  const TilePoint position = castle.player().position;
  ASSERT_TRUE(castle.until(Phase::Playing));
  EXPECT_EQ(castle.level().floor, angels_floor);
  EXPECT_EQ(castle.player().position, position);
  EXPECT_TRUE(castle.player().kit.keys.has(Key::Gold));
}

TEST(WolfDemos, ARecordingReplaysExactlyAndEndsWithItsFloor) {
  std::mt19937 random(1);
  for (const int skill : {1, 4}) {
    game::Demo demo{.setup = {.skill = skill, .purpose = game::Purpose::Record}};
    Castle castle({busy_map()}, demo.setup);
    const auto view = castle.game->open_view(0);
    std::uint32_t hash = 0;
    for (int step = 0; step < 3000; ++step) {
      game::Controls controls{.forward = 1,
                              .right = static_cast<float>(random() % 3) - 1,
                              .yaw_degrees = static_cast<float>(random() % 70) - 30,
                              .held = game::Button::Use,
                              .typed = "iddqd"};
      view->steer(controls);
      const bool is_in_demo = castle.level().rules.is_demo && castle.level().outcome == Outcome::None;
      demo.commands.push_back(castle.game->encode(0, controls));
      castle.game->step({&demo.commands.back(), 1});
      if (is_in_demo) hash = game::state_hash(*castle.game);
    }
    const game::Demo read = castle.content->read_demo(File::holding("run.dem", castle.content->write_demo(demo)));
    const auto replay = castle.content->start(read.setup);
    for (std::size_t step = 0; step < read.steps(); ++step) replay->step(read.commands_at(step));
    EXPECT_EQ(game::state_hash(*replay), hash);
  }
}

TEST(WolfSession, IsTheSameSavedCopiedOrWatchedAtAnySize) {
  std::mt19937 random(2);
  for (const game::Purpose purpose : {game::Purpose::Replay, game::Purpose::Play}) {
    Castle castle({busy_map(), busy_map()}, {.purpose = purpose});
    std::unique_ptr<game::Game> twin = castle.game->clone();
    const auto view = castle.game->open_view(0);
    for (int round = 0; round < 200; ++round) {
      const game::Command command = pack(random_input(random), true);
      for (int step = 0; step < 12; ++step) {
        castle.game->step({&command, 1});
        view->observe();
        twin->step({&command, 1});
      }
      scene::Frame frame;
      view->describe({.fraction = 0.5F}, {.width = 1 + round * 10, .height = 200}, {}, frame);
      ArchiveWriter saved;
      twin->save(saved);
      twin = castle.content->start({});
      ArchiveReader reader(saved.bytes(), "test");
      twin->restore(reader);
      ASSERT_EQ(game::state_hash(*twin), game::state_hash(*castle.game)) << round;
    }
  }
}

// Each file is a game and then its view, saved after the steps below. Add one for each new version, and change none.
TEST(WolfSession, GoesOnFromASaveOfEveryVersion) {
  for (const char* name : {"version-1.state"}) {
    std::mt19937 random(3);
    Castle unbroken({busy_map(), busy_map()}, {.purpose = game::Purpose::Play});
    for (int round = 0; round < 12; ++round) unbroken.step(random_input(random), 12);

    const File file = read_file(std::filesystem::path(MESQUITE_SOURCE_DIR) / "tests/games/wolf/saves" / name);
    ArchiveReader reader(file.bytes, file.name);
    Castle loaded({busy_map(), busy_map()});
    loaded.game->restore(reader);
    loaded.game->open_view(0)->restore(reader);
    EXPECT_TRUE(reader.at_end());
    for (int round = 0; round < 50; ++round) {
      const Input input = random_input(random);
      unbroken.step(input, 12);
      loaded.step(input, 12);
      ASSERT_EQ(game::state_hash(*loaded.game), game::state_hash(*unbroken.game)) << name;
    }
  }
}

}  // namespace
}  // namespace mesquite::games::wolf
