// Whole games of Heretic: on the free data, and with random commands among one of everything.
#include <random>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "formats/doom/demo_raven.hpp"
#include "games/sector/heretic/player/cheats.hpp"
#include "games/sector/heretic/session.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/thinking.hpp"
#include "support/heretic_files.hpp"
#include "support/map_builder.hpp"
#include "support/quake_data.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::sector::heretic {
namespace {

using Commands = std::vector<game::Command>;

// Each command is held for a while, so that the players get somewhere.
std::vector<Commands> random_script(std::mt19937& random, int seats, int tics) {
  const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
  const auto command = [&] {
    constexpr std::array cheats{Cheat::Arsenal, Cheat::Artifacts, Cheat::Chicken, Cheat::Health};
    return pack({{.forward = static_cast<std::int8_t>(below(70) - 20),
                  .right = static_cast<std::int8_t>(below(100) - 50),
                  .turn = static_cast<std::int16_t>((below(7) - 3) * 256),
                  .buttons = static_cast<std::uint8_t>(below(64)),
                  .gestures = static_cast<std::uint8_t>(below(256)),
                  .item = static_cast<std::uint16_t>(below(40))},
                 below(4) == 0 ? impulse_for(cheats[below(cheats.size())]) : std::uint16_t{}});
  };
  Commands commands(seats);
  std::vector<Commands> steps;
  for (int tic = 0; tic < tics; ++tic) {
    if (tic % 11 == 0) std::ranges::generate(commands, command);
    steps.push_back(commands);
  }
  return steps;
}

void play(game::Game& game, const std::vector<Commands>& steps) {
  for (const Commands& commands : steps) ASSERT_EQ(game.step(commands).fault, "");
}

Bytes saved(const game::Game& game) {
  ArchiveWriter archive;
  game.save(archive);
  return archive.release();
}

class HereticRandomPlay : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    test::MapBuilder map("E1M1");
    const auto hall = map.add({.width = 2048, .depth = 2048, .ceiling = 256});
    map.add_east({.depth = 2048, .floor = -16, .floor_flat = "FLTWAWA1", .ceiling_flat = "F_SKY1"});
    std::vector<int> numbers{1, 2, 3, 11, 11, 11, 56, 1202};
    for (const ThingInfo& info : original_things()) {
      if (info.editor_number > 0) numbers.push_back(info.editor_number);
    }
    std::ranges::shuffle(numbers, random_);
    for (int place = 0; place < std::ssize(numbers); ++place)
      map.put(hall, numbers[place], {.x = place % 10 * 190 - 860, .y = place / 10 * 190 - 860});
    content_ = load({test::heretic_stand_in(), {map.wad()}}, ignore_warning);
    setup_ = {.skill = GetParam() % 5 + 1, .seats = GetParam() % 2 == 0 ? 1 : 3};
    if (GetParam() % 4 == 3) setup_.options["deathmatch"];
    if (GetParam() % 3 == 2) setup_.options["respawn"];
    game_ = content_->start(setup_);
  }

  std::vector<Commands> script(int tics) { return random_script(random_, game_->seats(), tics); }

  std::mt19937 random_ = std::mt19937(GetParam());
  game::Setup setup_;
  std::shared_ptr<const game::Content> content_;
  std::unique_ptr<game::Game> game_;
};

TEST_P(HereticRandomPlay, ALoadedGameAndACopyContinueExactly) {
  for (int round = 0; round < 3; ++round) {
    const Bytes save = saved(*game_);
    const auto loaded = content_->start({});
    ArchiveReader archive(save, "test.save");
    loaded->restore(archive);
    const auto copy = game_->clone();
    const auto steps = script(250);
    for (game::Game* game : {game_.get(), loaded.get(), copy.get()}) play(*game, steps);
    ASSERT_EQ(game::state_hash(*loaded), game::state_hash(*game_)) << "round " << round;
    ASSERT_EQ(game::state_hash(*copy), game::state_hash(*game_)) << "round " << round;
  }
}

TEST_P(HereticRandomPlay, NapsChangeNothing) {
  const auto sleepless = game_->clone();
  for (const Commands& commands : script(600)) {
    rouse_all(const_cast<HereticLevel&>(dynamic_cast<Session&>(*sleepless).level()));
    sleepless->step(commands);
    game_->step(commands);
  }
  EXPECT_EQ(game::state_hash(*sleepless), game::state_hash(*game_));
}

TEST_P(HereticRandomPlay, ARecordedDemoPlaysTheSameGame) {
  setup_.purpose = game::Purpose::Record;
  game::Demo demo{.setup = setup_};
  const auto recorded = content_->start(setup_);
  for (const Commands& commands : script(200)) {
    recorded->step(commands);
    demo.commands.insert(demo.commands.end(), commands.begin(), commands.end());
  }
  const game::Demo read = content_->read_demo(File::holding("test.lmp", content_->write_demo(demo)));
  const auto replayed = content_->start(read.setup);
  for (std::size_t step = 0; step < read.steps(); ++step) replayed->step(read.commands_at(step));
  recorded->take_over();
  replayed->take_over();
  EXPECT_EQ(game::state_hash(*replayed), game::state_hash(*recorded));
}

TEST_P(HereticRandomPlay, ADamagedSaveOrDemoIsRefusedOrPlays) {
  play(*game_, script(100));
  const Bytes save = saved(*game_);
  const Bytes demo = content_->write_demo({.setup = setup_, .commands = Commands(6 * game_->seats())});
  const std::uint32_t before = game::state_hash(*game_);
  for (int attempt = 0; attempt < 15; ++attempt) {
    const auto victim = game_->clone();
    const Bytes damaged = test::damaged(save, random_);
    ArchiveReader archive(damaged, "test.save");
    if (test::data_error_from([&] { victim->restore(archive); }).empty()) {
      for (const Commands& commands : script(10)) victim->step(commands);
    } else {
      EXPECT_EQ(game::state_hash(*victim), before);
    }
    const std::string error =
        test::data_error_from([&] { content_->read_demo(File::holding("test.lmp", test::damaged(demo, random_))); });
    EXPECT_TRUE(error.empty() || error.starts_with("test.lmp")) << error;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, HereticRandomPlay, testing::Range(0, 6));

TEST(RavenDemo, ItsFormatIsToldByItsShape) {
  using enum formats::doom::RavenFormat;
  const formats::doom::RavenDemo demo{
      .present = {true}, .classes = {2}, .commands = {{.forward = 25, .gestures = 3, .item = 9}}};
  for (const auto format : {Heretic, HexenForFour, HexenForEight}) {
    const File file = File::holding("test.lmp", write_raven_demo(demo, format));
    EXPECT_EQ(formats::doom::raven_formats_of(file.bytes), std::vector{format});
    EXPECT_EQ(read_raven_demo(file, format, ignore_warning).commands, demo.commands);
    const std::string error = test::data_error_from(
        [&] { read_raven_demo(file, format == Heretic ? HexenForFour : Heretic, ignore_warning); });
    EXPECT_PRED_FORMAT2(testing::IsSubstring, format == Heretic ? "a demo of Heretic" : "a demo of Hexen", error);
  }
}

using Episode = std::pair<std::string, int>;

class HereticFreeData : public testing::TestWithParam<Episode> {};

TEST_P(HereticFreeData, EveryMapRunsAMinute) {
  const auto& [name, episode] = GetParam();
  const auto path = test::unpacked_data("heretic/" + name + ".wad");
  if (!path) GTEST_SKIP() << name << ".wad is not unpacked";
  const auto content = load({vfs::Wad(read_file(*path))}, ignore_warning);
  std::mt19937 random(episode);
  for (int map = 1; map <= (episode == 6 ? 3 : 9); ++map) {
    const auto game = content->start({.map = fmt::format("E{}M{}", episode, map), .skill = 4});
    play(*game, random_script(random, 1, 60 * tics_per_second));
    EXPECT_EQ(dynamic_cast<const Session&>(*game).level().game_tic, 60 * tics_per_second) << "map " << map;
  }
}

INSTANTIATE_TEST_SUITE_P(Episodes, HereticFreeData,
                         testing::Values(Episode{"heretic1", 1}, Episode{"blasphem", 1}, Episode{"blasphem", 2},
                                         Episode{"blasphem", 3}, Episode{"blasphem", 4}, Episode{"blasphem", 5},
                                         Episode{"blasphem", 6}),
                         [](const auto& each) { return fmt::format("{}_{}", each.param.first, each.param.second); });

}  // namespace
}  // namespace mesquite::games::sector::heretic
