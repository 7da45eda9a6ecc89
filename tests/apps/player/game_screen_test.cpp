// Plays the toy game by keys, with the clock in the test's hands.
#include "apps/player/screens/game_screen.hpp"

#include <random>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "support/test_files.hpp"
#include "toy_game.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;
namespace toy = test::toy;

File demo_file(const std::string& name, const std::string& letters) {
  return File::holding(name, {letters.begin(), letters.end()});
}

std::string text_of(const fs::path& path) { return std::string(as_text(read_file(path).bytes)); }

class Playing : public testing::Test {
 protected:
  void open(const Options& options = {.start_at_once = true}) {
    screen.emplace(catalog::Opened{toy::content()}, options, settings, folder.path(),
                   [this](const std::string& warning) { warnings += warning + '\n'; });
  }
  void watch(const std::string& letters) { open({.request = {.demos = {demo_file("run.lmp", letters)}}}); }

  void press(const std::string& input) {
    screen->handle(platform::Press{input, input.size() == 1 ? to_lower(input[0]) : '\0'});
  }
  void tap(std::initializer_list<std::string> inputs) {
    for (const std::string& input : inputs) hold(input, 0);
  }
  void hold(const std::string& input, int steps) {
    press(input);
    wait(steps);
    screen->handle(platform::Release{input});
  }
  // Returns the number of wipes.
  int wait(int steps) {
    int wipes = 0;
    for (; steps > 0; --steps) {
      screen->advance(toy::step_length);
      scene::Frame frame;
      wipes += static_cast<int>(screen->describe(scene::classic_viewport, frame) == game::Wipe::Melt);
    }
    return wipes;
  }

  Match& match() { return *screen->sitting().match(); }
  int place() { return toy::place(match().game()); }
  std::string title() { return screen->presentation().title; }

  test::ScratchFolder folder;
  fs::path demo_path = folder.path() / "runs/new.lmp";
  Settings settings;
  std::string warnings;
  std::optional<GameScreen> screen;
};

TEST_F(Playing, TheTitleLoopPassesOverABrokenDemo) {
  open({});
  EXPECT_EQ(wait(7), 0);
  EXPECT_EQ(wait(1), 1);  // Into the demo.
  EXPECT_EQ(wait(7), 0);
  EXPECT_EQ(wait(1), 1);  // And back to the title.
  EXPECT_EQ(warnings, "");
}

TEST_F(Playing, MenusStartTheChosenEpisodeAndSkill) {
  open({});
  tap({"Q", "Return", "Up", "Return"});
  EXPECT_EQ(title(), "Toy") << "the third episode is refused";
  tap({"Return", "Up", "Return", "Down", "Return", "N"});
  EXPECT_EQ(title(), "Toy") << "the warning was heeded";
  tap({"Return", "Y"});
  EXPECT_EQ(title(), "TWO - Toy");
  EXPECT_EQ(match().game().progress(0).health, 3);
  EXPECT_TRUE(screen->presentation().captures_mouse);
}

TEST_F(Playing, ATapBetweenTwoStepsCountsOnce) {
  open();
  tap({"Mouse Left"});
  wait(5);
  EXPECT_EQ(toy::shots(match().game()), 1);
}

TEST_F(Playing, MenusPauseAndLostFocusHoldTheGame) {
  open();
  press("W");
  for (const std::string key : {"Escape", "Pause"}) {
    tap({key});
    wait(3);
    EXPECT_EQ(title(), "ONE (paused) - Toy");
    EXPECT_FALSE(screen->presentation().captures_mouse);
    tap({key});
    wait(1);
  }
  screen->handle(platform::Focus{.gained = false});
  wait(3);
  EXPECT_EQ(place(), 2);
}

TEST_F(Playing, ANamedSaveLoadsInAnotherSitting) {
  open();
  hold("W", 4);
  tap({"F2", "Down", "Return"});
  screen->handle(platform::Text{"../Caf\xc3\xa9"});
  tap({"Return"});
  EXPECT_EQ(host::read_save_header(folder.path() / "saves/toy/slot-2.save").description, "../Caf\xc3\xa9");

  open({});
  tap({"F3", "Return"});
  EXPECT_EQ(place(), 4);
}

TEST_F(Playing, QuickloadReturnsToTheQuicksave) {
  open();
  hold("W", 2);
  tap({"F9", "F6"});
  hold("W", 3);
  tap({"F9"});
  EXPECT_EQ(place(), 2);
}

TEST_F(Playing, ADamagedSaveLeavesTheGameRunning) {
  open();
  hold("W", 2);
  folder.write("saves/toy/quick.save", bytes_of("rubbish"));
  EXPECT_NE(test::data_error_from([&] { press("F9"); }).find("quick.save"), std::string::npos);
  hold("W", 1);
  EXPECT_EQ(place(), 3);
}

TEST_F(Playing, RewindingGoesBackAndPlayGoesOnFromThere) {
  open();
  hold("W", 10);
  hold("Backspace", 2);
  EXPECT_EQ(place(), 4);
  hold("S", 1);
  EXPECT_EQ(place(), 3);
  hold("Backspace", 9);
  EXPECT_EQ(place(), 0);
}

TEST_F(Playing, AFaultStopsTheGameUntilItIsRewound) {
  open();
  hold("S", 30);
  EXPECT_EQ(place(), toy::cliff);
  EXPECT_EQ(warnings, "Off the cliff. The game has stopped: rewind it, or use the menu.\n");
  hold("Backspace", 1);
  hold("W", 1);
  EXPECT_EQ(place(), toy::cliff + 4);
}

TEST_F(Playing, ADemoPausesSeeksBothWaysAndChangesSpeed) {
  watch(std::string(200, 'F'));
  const auto place_after = [&](std::initializer_list<std::string> keys, int steps) {
    tap(keys);
    wait(steps);
    return place();
  };
  EXPECT_EQ(place_after({}, 3), 3);
  EXPECT_EQ(place_after({"Space"}, 3), 3);
  EXPECT_EQ(place_after({"Right", "Right", "Left"}, 1), 43);
  EXPECT_EQ(place_after({".", ".", ","}, 1), 44);
  EXPECT_EQ(place_after({"Space", "Up", "Up"}, 2), 52);
  EXPECT_EQ(place_after({"Down", "Down", "Down"}, 2), 53);
  EXPECT_EQ(place_after({"End"}, 5), 200);
  EXPECT_EQ(place_after({"Home"}, 0), 0);
  screen->handle(platform::MouseMotion{.x = 160, .y = 162});
  EXPECT_EQ(place_after({"Mouse Left"}, 0), 100);
}

TEST_F(Playing, TakingOverPlaysOnFromThere) {
  watch("FFFFFFFF");
  hold("S", 3);
  EXPECT_EQ(place(), 3) << "keys do not steer a demo";
  tap({"Return"});
  hold("S", 1);
  wait(20);
  EXPECT_EQ(place(), 2);
  EXPECT_EQ(title(), "ONE - Toy");
}

TEST_F(Playing, SeveralDemosPlayInTurnWithoutTheDamagedOne) {
  open({.request = {.demos = {demo_file("a", "FF"), demo_file("b.lmp", "?"), demo_file("c", "BBB")}}});
  wait(9);
  EXPECT_EQ(place(), -3);
  EXPECT_EQ(warnings, "b.lmp: it is damaged. Get another.\n");
  tap({"PageUp", "PageUp"});
  wait(1);
  EXPECT_EQ(place(), 1);
}

TEST_F(Playing, ARecordingHoldsWhatWasNotRewound) {
  open({.record = demo_path});
  hold("W", 5);
  hold("Backspace", 1);
  hold("S", 1);
  screen.reset();
  EXPECT_EQ(text_of(demo_path), "FFB");
}

TEST_F(Playing, ARecordingSurvivesAFault) {
  open({.record = demo_path});
  hold("S", 30);
  screen.reset();
  EXPECT_EQ(text_of(demo_path), std::string(-toy::cliff, 'B'));
}

TEST_F(Playing, ARecordingEndsWithItsGame) {
  open({.record = demo_path});
  hold("W", 2);
  tap({"F6", "F9"});
  hold("W", 2);
  EXPECT_EQ(text_of(demo_path), "FF");
  EXPECT_EQ(title(), "ONE - Toy");
}

TEST_F(Playing, ARecordingContinuesADemoAndKeepsTheOldFile) {
  folder.write("runs/new.lmp", bytes_of("FFFF"));
  open({.request = {.demos = {read_file(demo_path)}}, .record = demo_path});
  wait(2);
  tap({"Return"});
  hold("S", 3);
  screen.reset();
  EXPECT_EQ(text_of(demo_path), "FFBBB");
  EXPECT_EQ(text_of(folder.path() / "runs/new-001.lmp"), "FFFF");
}

TEST_F(Playing, ARecordingThatLosesItsFolderIsRescued) {
  open({.record = demo_path});
  hold("W", 2);
  fs::remove_all(demo_path.parent_path());
  folder.write("runs", {});
  EXPECT_NE(test::data_error_from([&] { screen->sitting().finish_recording(); }).find("demos/new-001.lmp"),
            std::string::npos);
  EXPECT_EQ(text_of(folder.path() / "demos/new-001.lmp"), "FF");
}

TEST_F(Playing, AnUnwritableRecordingIsRefusedBeforePlay) {
  folder.write("runs", {});
  EXPECT_NE(test::data_error_from([&] { open({.record = demo_path}); }).find("new.lmp"), std::string::npos);
}

TEST_F(Playing, AKeyIsReboundInTheMenu) {
  open();
  tap({"Escape", "O", "Return", "K", "Return", "Return", "S", "Escape"});
  hold("S", 2);
  EXPECT_EQ(place(), 2);
  EXPECT_EQ(settings.bindings.inputs(Action::Back), std::vector<std::string>{"Down"});
}

TEST_F(Playing, AnyKeysInAnyOrderLeaveASoundRecording) {
  const std::vector<std::string> keys{"Escape", "Return", "Return", "Return", "Up",   "Down",  "Down",   "Left",
                                      "Right",  "W",      "S",      "Y",      "N",    "Space", "F1",     "F2",
                                      "F3",     "F7",     "F9",     "F12",    "Home", "End",   "Delete", "Backspace"};
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    settings = {};
    open({.builtin_demo = seed % 2 == 0 ? "" : "FFBB..FF", .record = demo_path});
    for (int count = 0; count < 300; ++count) hold(keys[random() % keys.size()], static_cast<int>(random() % 3));
    screen.reset();
    EXPECT_EQ(text_of(demo_path).find_first_not_of("FB."), std::string::npos) << seed;
  }
}

TEST(SaveSlots, EachSetOfModsHasAFolderThatItsNamesCannotLeave) {
  const auto folder_for = [](const std::string& mod) {
    return SaveSlots("/data", {.id = "doom2", .files = {{"doom2.wad"}, {mod}}}).quick().path.parent_path();
  };
  EXPECT_EQ(folder_for("mods/Castle.zip/CASTLE.WAD"), "/data/saves/doom2+castle");
  EXPECT_EQ(folder_for("...wad").parent_path(), "/data/saves");
  EXPECT_NE(folder_for("\xd0\xb0.wad"), folder_for("\xd0\xb1.wad"));
  EXPECT_LT(folder_for(std::string(300, 'a')).filename().string().size(), 128U);
}

TEST(FileWatch, ReportsEachSaveOnceItHasSettled) {
  const test::ScratchFolder folder;
  FileWatch watch({folder.write("mod/map.wad", bytes_of("a")).parent_path()});
  EXPECT_FALSE(watch.has_changed(FileWatch::period));
  folder.write("mod/map.wad", bytes_of("ab"));
  EXPECT_FALSE(watch.has_changed(FileWatch::period));
  folder.write("mod/map.wad", bytes_of("abc"));
  EXPECT_FALSE(watch.has_changed(FileWatch::period));
  EXPECT_TRUE(watch.has_changed(FileWatch::period));
  EXPECT_FALSE(watch.has_changed(FileWatch::period));
}

}  // namespace
}  // namespace mesquite::player
