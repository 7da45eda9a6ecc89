// The view of a frame's steps, through the game's screen and through the real window.
#include <gtest/gtest.h>

#include "apps/player/screens/game_screen.hpp"
#include "desktop.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::player {
namespace {

class Stepping : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
    content = catalog::open({.game = freedoom.name}, ignore_warning).content;
    open({.start_at_once = true});
  }

  void open(const Options& options) {
    screen.emplace(catalog::Opened{content}, options, settings, folder.path(), ignore_warning);
    wait(Seconds(0.25));
  }
  void wait(Seconds time) {
    screen->advance(time);
    frame.clear();
    screen->describe(window, frame);
  }
  void tap(std::initializer_list<std::string> inputs) {
    for (const std::string& input : inputs) {
      screen->handle(platform::Press{input});
      screen->handle(platform::Release{input});
      wait({});
    }
  }

  // What the title has in brackets.
  std::string state() const {
    const std::string title = screen->presentation().title;
    const std::size_t start = title.find('(') + 1;
    return start == 0 ? "" : title.substr(start, title.find(')') - start);
  }
  std::size_t tic() { return screen->sitting().match()->timeline().position(); }

  test::ScratchFolder folder;
  std::shared_ptr<const game::Content> content;
  Settings settings;
  scene::Viewport window{320, 240};
  scene::Frame frame;
  std::optional<GameScreen> screen;
};

TEST_F(Stepping, TheGameHoldsStillUntilTheViewIsClosed) {
  for (const bool is_demo : {false, true}) {
    if (is_demo) open({.builtin_demo = "demo1"});
    for (const std::string way_out : {";", "Escape"}) {
      const std::size_t before = tic();
      tap({";", "W", "Right", "F2", "Space"});
      wait(Seconds(0.25));
      EXPECT_EQ(tic(), before);
      EXPECT_NE(screen->backdrop(), nullptr);
      EXPECT_FALSE(screen->presentation().captures_mouse);
      tap({way_out});
      wait(Seconds(0.25));
      EXPECT_GT(tic(), before);
      EXPECT_EQ(screen->backdrop(), nullptr);
    }
  }
}

TEST_F(Stepping, KeysMoveByStepAndByStage) {
  tap({";"});
  const render::steps::Canvas first = *screen->backdrop();
  tap({"Right"});
  EXPECT_FALSE(*screen->backdrop() == first);
  tap({"Left", "Left"});
  EXPECT_TRUE(*screen->backdrop() == first);
  for (const auto& [key, stage] : {std::pair{"Down", "Planes"},
                                   {"Left", "BSP and walls"},
                                   {"End", "Finish"},
                                   {"Right", "Finish"},
                                   {"Down", "Finish"},
                                   {"Up", "Sprites"},
                                   {"Up", "Planes"},
                                   {"Home", "BSP and walls"}}) {
    tap({key});
    EXPECT_EQ(state(), stage) << key;
  }
}

TEST_F(Stepping, ItRunsThroughEveryStageAndEndsOnTheOrdinaryFrame) {
  tap({";", "Space"});
  std::vector<std::string> stages{state()};
  for (int second = 0; second < 30; ++second) {
    wait(Seconds(1));
    if (state() != stages.back()) stages.push_back(state());
  }
  EXPECT_EQ(stages, (std::vector<std::string>{"BSP and walls", "Planes", "Sprites", "Finish"}));

  const render::steps::Canvas page = *screen->backdrop();
  window = StepsPage(window, false).picture_viewport();
  tap({";"});
  render::steps::Canvas ordinary(window);
  render::software::Renderer().draw(frame, ordinary.surface());
  constexpr int margin = 4;
  render::steps::Canvas expected = page;
  expected.paste(ordinary, {{margin, margin + window.width}, {margin, margin + window.height}});
  EXPECT_TRUE(page == expected);
}

TEST_F(Stepping, TheKeyCanBeRebound) {
  settings.bindings.assign(Action::Steps, {"F12"});
  tap({";"});
  EXPECT_EQ(state(), "");
  tap({"F12"});
  EXPECT_EQ(state(), "BSP and walls");
  tap({"F12"});
  EXPECT_EQ(state(), "");
}

TEST_F(Stepping, ItFollowsTheWindowToAnySize) {
  for (const bool is_classic : {false, true}) {
    settings.classic = is_classic;
    tap({";", "Down"});
    EXPECT_FALSE(screen->presentation().classic);
    for (const scene::Viewport& size : {scene::Viewport{700, 20}, {30, 500}, {2, 2}, {1, 1}}) {
      window = size;
      wait({});
      EXPECT_EQ(screen->backdrop()->viewport(), size);
    }
    window = {320, 240};
    tap({";"});
  }
}

TEST(StepsInAWindow, KeysOpenItMoveThroughItAndTakeAScreenshot) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  if (!test::is_installed("Xvfb") || !test::is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
  test::Desktop desktop;
  const test::Process& mesquite = desktop.start_mesquite({freedoom.name, "--map", "1", "--size", "320x240"});
  const auto title = [](const std::string& state) { return "MAP01" + state + " - Freedoom: Phase 2 - Mesquite"; };
  ASSERT_TRUE(desktop.shows(title(""))) << mesquite.output();
  desktop.xdotool({"key", "semicolon"});
  ASSERT_TRUE(desktop.shows(title(" (BSP and walls)")));
  desktop.xdotool({"key", "Down", "Insert"});
  ASSERT_TRUE(desktop.shows(title(" (Planes)")));
  const std::filesystem::path shot = desktop.home().path() / ".local/share/mesquite/screenshots/freedoom2-001.png";
  EXPECT_TRUE(test::eventually([&] { return std::filesystem::exists(shot); }));
  desktop.xdotool({"key", "Escape"});
  EXPECT_TRUE(desktop.shows(title("")));
}

}  // namespace
}  // namespace mesquite::player
