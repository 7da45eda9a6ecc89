// Plays OpenArena by the keys that all games share, without a window.
#include "apps/player/screens/shell_screen.hpp"

#include <filesystem>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "support/quake3_data.hpp"
#include "support/test_files.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

class SharedKeysInQuake3 : public testing::Test {
 protected:
  void SetUp() override { REQUIRE_OPEN_ARENA(); }

  void open(Options options) {
    // Low detail makes loading quick.
    options.setup.orders = "set r_picmip 8; set g_doWarmup 0; set cg_forceModel 1\n";
    screen.reset();
    screen = ShellScreen::open(catalog::open({.game = test::open_arena_folder}, ignore_warning), options, settings,
                               folder.path(),
                               {.viewport = [] { return scene::Viewport{640, 480}; },
                                .show_frame = [] {},
                                .echo = [this](std::string_view line) { printed += std::string(line) + '\n'; },
                                .warn = [this](const std::string& warning) { warnings += warning + '\n'; }});
  }
  void wait(int frames) {
    for (; frames > 0; --frames) {
      screen->advance(Seconds(0.05));
      scene::Frame frame;
      screen->describe({640, 480}, frame);
    }
  }
  bool reaches(const std::string& activity) {
    const auto is_there = [&] { return screen->presentation().title == activity + " - OpenArena"; };
    for (int frames = 0; frames < 200 && !is_there(); ++frames) wait(1);
    return is_there();
  }
  // All within one frame.
  void tap(std::initializer_list<std::string> inputs) {
    for (const std::string& input : inputs) {
      screen->handle(platform::Press{input, input.size() == 1 ? to_lower(input[0]) : '\0'});
      screen->handle(platform::Release{input});
    }
    wait(1);
  }
  std::string answer_to(const std::string& command) {
    printed.clear();
    tap({"`", "Left Shift"});
    screen->handle(platform::Text{command});
    tap({"Return", "`"});
    return printed.substr(printed.find(command) + command.size());
  }
  std::string place_after(std::initializer_list<std::string> inputs) {
    tap(inputs);
    wait(2);
    return answer_to("viewpos");
  }

  test::ScratchFolder folder;
  Settings settings;
  std::string printed;
  std::string warnings;
  std::unique_ptr<ShellScreen> screen;
};

TEST_F(SharedKeysInQuake3, TheyWorkOrSayWhyNot) {
  open({.setup = {.map = "q3dm6ish"}});
  ASSERT_TRUE(reaches("q3dm6ish")) << printed;
  for (const auto& [input, said] : {std::pair("Backspace", "This game cannot be rewound"),
                                    {"F6", "This game cannot be saved"},
                                    {"F9", "This game has no saves to load"},
                                    {"F11", "Gamma 1"}}) {
    tap({input});
    EXPECT_EQ(screen->notice(), said);
  }
  EXPECT_NE(answer_to("r_gamma").find("is:\"1.14"), std::string::npos) << printed;
  tap({"PrintScreen"});
  EXPECT_EQ(screen->take_errands().at(0).kind, Errand::Kind::TakeScreenshot);

  tap({"T"});
  tap({"P", "Backspace", "Escape"});
  wait(2);
  EXPECT_EQ(screen->presentation().title, "q3dm6ish - OpenArena") << "that letter was for the chat";
  tap({"P"});
  EXPECT_TRUE(reaches("q3dm6ish (paused)"));
  tap({"P"});
  EXPECT_TRUE(reaches("q3dm6ish"));
  screen->handle(platform::Focus{.gained = false});
  EXPECT_TRUE(reaches("q3dm6ish (paused)"));
  screen->handle(platform::Focus{.gained = true});

  tap({"F4"});
  tap({"Left", "Escape"});
  EXPECT_NE(answer_to("s_volume").find("is:\"0.75"), std::string::npos) << printed;
  tap({"F10"});
  tap({"Y"});
  EXPECT_EQ(screen->take_errands().at(0).kind, Errand::Kind::Quit);
}

TEST_F(SharedKeysInQuake3, ARecordingKeepsTheOldFileAndTakesTheDemoKeys) {
  const fs::path path = folder.write("run.dm_71", bytes_of("old"));
  open({.setup = {.map = "q3dm6ish"}, .record = path});
  ASSERT_TRUE(reaches("Recording q3dm6ish")) << printed;
  wait(10);
  for (const char* const input : {"W", "Left"}) screen->handle(platform::Press{input});
  wait(150);
  screen->finish();
  EXPECT_EQ(as_text(read_file(folder.path() / "run-001.dm_71").bytes), "old");

  open({.request = {.demos = {read_file(path), File::holding("bad.dm_71", {1, 2, 3}), read_file(path)}}});
  ASSERT_TRUE(reaches("Demo of q3dm6ish")) << printed;
  tap({"Space"});
  ASSERT_TRUE(reaches("Demo of q3dm6ish (paused)"));
  const std::string start = place_after({"Home"});
  const std::string later = place_after({"Right"});
  const std::string end = place_after({"End"});
  EXPECT_NE(later, start);
  EXPECT_NE(end, later);
  EXPECT_EQ(place_after({"Home", "Right"}), later);
  EXPECT_NE(place_after({"."}), later);
  EXPECT_EQ(place_after({","}), later);
  EXPECT_EQ(place_after({"Left"}), start);
  tap({"Return"});
  EXPECT_EQ(screen->notice(), "This demo can only be watched");

  // At 32 times the speed it soon ends, and the last one then waits at its end.
  warnings.clear();
  tap({"Up", "Up", "Up", "Up", "Up", "Space"});
  wait(20);
  EXPECT_TRUE(warnings.starts_with("bad.dm_71: ")) << warnings;
  EXPECT_EQ(place_after({"End"}), end);
  EXPECT_EQ(screen->presentation().title, "Demo of q3dm6ish - OpenArena");
}

TEST_F(SharedKeysInQuake3, ItsOwnMenusChangeTheSettingsAndLeadToTheChooser) {
  open({});
  // Setup, System, Sound, and then the first slider.
  for (const char* const input :
       {"X", "Down", "Down", "Return", "Down", "Down", "Return", "Down", "Down", "Return", "Down", "Down", "Left"})
    tap({input});
  EXPECT_EQ(settings.effects_volume, 70);
  for (const char* const input : {"F4", "Backspace", "P", "Return", "Y"}) tap({input});
  EXPECT_EQ(screen->take_errands().at(0).kind, Errand::Kind::ShowChooser);
}

TEST_F(SharedKeysInQuake3, ARecordingOfNothingLeavesNoFile) {
  open({.record = folder.path() / "run.dm_71"});
  wait(2);
  screen->finish();
  EXPECT_FALSE(fs::exists(folder.path() / "run.dm_71"));
  EXPECT_NE(warnings.find("nothing was recorded"), std::string::npos);
}

}  // namespace
}  // namespace mesquite::player
