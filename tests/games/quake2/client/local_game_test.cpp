// A player at the controls of a game with its own server.
#include "games/quake2/client/local_game.hpp"

#include <gtest/gtest.h>

#include "host/save_file.hpp"
#include "host/timeline.hpp"
#include "host/verdict.hpp"
#include "support/quake2_game.hpp"
#include "support/quake2_messages.hpp"
#include "support/quake_data.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake2 {
namespace {

using game::Button;

class Quake2Play : public testing::Test {
 protected:
  void start(game::Setup setup) {
    setup.options.insert(trust.options.begin(), trust.options.end());
    timeline.emplace(*content, setup);
  }

  game::StepResult step(const game::Controls& controls = {}, int count = 1) {
    game::StepResult result;
    for (; count > 0 && !result.ended(); --count) {
      const game::Command command = timeline->game().encode(0, controls);
      result = timeline->play({&command, 1});
      EXPECT_EQ(result.fault, "");
      if (result.faulted()) break;
      for (const Event& event : client().events) {
        if (const auto* const print = std::get_if<message::Print>(&event)) printed += print->text;
      }
    }
    return result;
  }

  // Until another level begins.
  void keep_on(const game::Controls& controls) {
    const std::uint32_t levels = client().levels_begun;
    for (int count = 0; count < 1000 && client().levels_begun == levels; ++count) step(controls);
    ASSERT_NE(client().levels_begun, levels);
  }

  void save_and_load() {
    const std::filesystem::path path = folder.path() / "mine.save";
    host::write_save(path, *content, timeline->game(), nullptr, "Mine");
    timeline.emplace(host::load_save(path, *content, trust).game);
  }

  const ClientState& client() const { return dynamic_cast<const ClientGame&>(timeline->game()).client(); }
  const KnownLevel& level() const { return client().level; }
  std::string map() const { return map_name(level().map_path()); }
  int stat(std::size_t place) const { return level().player.stats[place]; }

  game::Setup trust{.options = {{"vm", "native"}}};
  std::shared_ptr<const game::Content> content = test::quake2_content(test::example_game());
  std::optional<host::Timeline> timeline;
  std::string printed;
  test::ScratchFolder folder;
};

TEST_F(Quake2Play, ThePredictionIsWhereTheServerThenPutsThePlayer) {
  start({.map = "base1"});
  step({}, 50);
  int frames = 0;
  for (int count = 0; count < 200; ++count) {
    const std::pair before(level().frames, level().stance.origin);
    step({.forward = 1, .yaw_degrees = 1.5F, .held = count % 70 == 9 ? Flags<Button>(Button::Use) : Flags<Button>()});
    ASSERT_NEAR(level().clock - level().previous_clock, step_seconds, 1e-6);
    if (level().frames == before.first) continue;
    ++frames;
    EXPECT_EQ(units_of(level().player.move.origin), before.second) << count;
  }
  EXPECT_EQ(frames, 20);
  EXPECT_FALSE(timeline->has_past());
}

TEST_F(Quake2Play, ALevelIsAsItWasLeftEvenAfterLoading) {
  start({.map = "base1"});
  step({.yaw_degrees = 45, .pitch_degrees = 8});
  step({}, 30);
  const std::size_t entities = level().entities.size();
  step({.held = Button::Fire}, 20);
  EXPECT_EQ(stat(stat::frags), 1);
  step({.yaw_degrees = -135});
  keep_on({.forward = 1});
  EXPECT_EQ(map(), "base2");
  step({.yaw_degrees = -37});
  step({}, 30);
  const Stance stance = level().stance;

  save_and_load();
  step();
  EXPECT_EQ(level().stance.origin, stance.origin);
  EXPECT_NEAR(level().stance.angles.y, stance.angles.y, 0.02);
  keep_on({.forward = 1});
  EXPECT_EQ(map(), "base1");
  EXPECT_EQ(stat(stat::frags), 1);
  EXPECT_EQ(level().entities.size(), entities - 1);
}

TEST_F(Quake2Play, ACinematicLeadsOnAndALastPictureEndsTheGame) {
  test::NamedFiles files = test::example_game();
  files["pics/victory.pcx"] = test::quake2_pcx(8, 8, 7);
  content = test::quake2_content(files);
  start({.map = "*absent.cin+end.cin+base1"});
  step();
  EXPECT_EQ(level().interlude.value().path, "video/end.cin");
  keep_on({});
  EXPECT_EQ(map(), "base1");
  EXPECT_FALSE(step({.orders = "gamemap victory.pcx"}).ended());
  EXPECT_FALSE(step({}, 300).ended());
  EXPECT_TRUE(step({.held = Button::Fire}).ended());
}

TEST_F(Quake2Play, OrdersAreObeyedWhileTimeStandsStill) {
  start({.map = "base1", .orders = "set name Bitterman u"});
  const std::uint32_t frames = level().frames;
  step({.orders = "say hi; name Grunt; sv barrels; gamemap nowhere", .stands_still = true});
  step({.stands_still = true}, 30);
  EXPECT_EQ(level().frames, frames);
  step({}, 10);
  EXPECT_HOLDS(printed, "Bitterman: hi");
  EXPECT_HOLDS(printed, "3 barrels");
  EXPECT_HOLDS(printed, "nowhere");
  EXPECT_HOLDS(std::string(level().config_string(config::players)), "Grunt");
  step({.orders = "map base2"});
  EXPECT_EQ(map(), "base2");
  EXPECT_FALSE(level().is_loading());
}

TEST_F(Quake2Play, ARecordingShowsWhatWasPlayedAcrossLevels) {
  start({.map = "base1", .purpose = game::Purpose::Record});
  keep_on({.right = 1});
  step({.forward = 1}, 30);
  const game::Demo demo = content->read_demo(File::holding("run.dm2", timeline->game().recording().value()));
  const host::Verdict verdict = host::judge_demo(*content, demo, "run.dm2", nullptr);
  EXPECT_TRUE(verdict.finishes_a_level());
  EXPECT_EQ(verdict.progress.levels.back().map, "base2");
  EXPECT_EQ(verdict.progress.origin, timeline->game().progress(0).origin);
}

// The demo release, with the library that Debian installs.
class Quake2RealPlay : public Quake2Play {
 protected:
  void SetUp() override {
    REQUIRE_UNPACKED_DATA(path, "quake2/baseq2/pak0.pak");
    if (!std::filesystem::exists("/usr/lib/yamagi-quake2/baseq2/game.so"))
      GTEST_SKIP() << "yamagi-quake2-core is not installed";
    GameFolder own;
    own.files.add_pak(map_file(path));
    content = load({{"quake2", "Quake II", {File{}}}, {own}}, ignore_warning);
    trust = {};
  }
};

TEST_F(Quake2RealPlay, ThePlayerKeepsWhatTheyCarryThroughASaveAndADeath) {
  start({});
  step();
  ASSERT_EQ(map(), "demo1") << "Its introduction is missing.";
  step({.orders = "give shotgun"});
  step({.weapon_slot = 2});
  step({}, 200);
  const int shells = stat(stat::ammo);
  step({.held = Button::Fire}, 20);
  EXPECT_EQ(stat(stat::ammo), shells - 1);
  step({.pressed = Button::Map});
  step({}, 10);
  EXPECT_EQ(stat(stat::layouts), 2);
  EXPECT_EQ(std::ranges::count(level().inventory, shells - 1), 1);

  step({.orders = "gamemap demo2$base1"});
  save_and_load();
  step({}, 600);
  step({.orders = "kill"});
  step({}, 200);
  EXPECT_LE(stat(stat::health), 0);
  EXPECT_FALSE(level().is_steered);
  keep_on({.held = Button::Fire});
  EXPECT_EQ(map(), "demo2");
  EXPECT_EQ(stat(stat::health), 100);
  EXPECT_EQ(stat(stat::ammo), shells - 1);
}

TEST_F(Quake2RealPlay, ADeathmatchEndsAtAnIntermissionWhichAButtonLeaves) {
  start({.map = "demo1", .options = {{"deathmatch", ""}}, .orders = "set timelimit 0.02"});
  step({}, 700);
  EXPECT_TRUE(timeline->game().progress(0).levels.back().finished);
  EXPECT_HOLDS(level().layout, "client");
  EXPECT_HOLDS(test::data_error_from([&] { save_and_load(); }), "a deathmatch cannot be saved");
  keep_on({.held = Button::Use});
  EXPECT_EQ(level().player.move.kind, MoveKind::Normal);
}

}  // namespace
}  // namespace mesquite::games::quake2
