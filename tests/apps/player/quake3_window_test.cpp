// Plays OpenArena through the real window.
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "desktop.hpp"
#include "support/quake3_data.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

// Loading a map under the sanitizers, on a busy machine, can take several of the usual waits.
bool at_last(const std::function<bool()>& condition) {
  for (int wait = 0; wait < 4; ++wait) {
    if (test::eventually(condition)) return true;
  }
  return false;
}

TEST(Quake3InAWindow, TheGamesOwnMenusStartAMatchWithBots) {
  REQUIRE_OPEN_ARENA();
  if (!test::is_installed("Xvfb") || !test::is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
  test::Desktop desktop;
  const fs::path data = desktop.home().path() / ".local/share/mesquite";
  // Each frame costs much without a graphics card, so there are few and they are plain.
  desktop.home().write(data / "saves/openarena/baseoa/autoexec.cfg",
                       bytes_of("com_maxfps 5; set r_picmip 6; set r_vertexLight 1; set r_fastSky 1\n"
                                "set cg_viewsize 30; bind F6 \"screenshot; wait 2; quit\"\n"));
  test::Process& mesquite = desktop.start_mesquite({test::open_arena_folder, "--size", "400x300"});
  const auto prints = [&](std::string_view text) {
    return at_last([&] { return mesquite.output().find(text) != std::string::npos; });
  };
  ASSERT_TRUE(desktop.shows("OpenArena - Mesquite")) << mesquite.output();

  // Single Player. Its page moves the cursor when it is first drawn, so the next keys wait for that.
  desktop.xdotool({"key", "Return", "grave"});
  desktop.xdotool({"type", "wait 4; echo drawn"});
  desktop.xdotool({"key", "Return", "grave"});
  ASSERT_TRUE(prints("\ndrawn\n")) << mesquite.output();
  // Fight, on the page of levels and on that of skills.
  desktop.xdotool({"key", "Up", "Return", "Return"});
  ASSERT_TRUE(prints("UnnamedPlayer entered the game")) << mesquite.output();
  ASSERT_TRUE(desktop.shows("oa_rpg3dm2 - OpenArena - Mesquite"));
  EXPECT_TRUE(prints("Ayumi entered the game")) << mesquite.output();

  desktop.xdotool({"key", "Escape"});
  ASSERT_TRUE(desktop.shows("oa_rpg3dm2 (paused) - OpenArena - Mesquite"));
  desktop.xdotool({"key", "grave"});
  desktop.xdotool({"type", "seta sensitivity 7; echo typed"});
  desktop.xdotool({"key", "Return", "Escape", "Escape"});
  ASSERT_TRUE(prints("\ntyped\n")) << mesquite.output();
  ASSERT_TRUE(desktop.shows("oa_rpg3dm2 - OpenArena - Mesquite"));
  desktop.xdotool({"key", "F6"});
  ASSERT_EQ(mesquite.status(), 0) << mesquite.output();

  EXPECT_NE(as_text(read_file(data / "saves/openarena/baseoa/q3config.cfg").bytes).find("seta sensitivity \"7\""),
            std::string::npos);
  EXPECT_GT(fs::file_size(data / "screenshots/openarena-001.png"), 5000);
}

TEST(Quake3InAWindow, IsDrawnInSoftwareIfThereIsNoOpenGlUnlessThatIsAskedFor) {
  REQUIRE_OPEN_ARENA();
  if (!test::is_installed("Xvfb")) GTEST_SKIP() << "Xvfb is not installed";
  test::Desktop desktop;
  test::Process& willing =
      desktop.start_mesquite({test::open_arena_folder, "--frames", "3"}, {"SDL_VIDEODRIVER=dummy"});
  EXPECT_EQ(willing.status(), 0) << willing.output();
  test::Process& insistent =
      desktop.start_mesquite({test::open_arena_folder, "--renderer", "gl"}, {"SDL_VIDEODRIVER=dummy"});
  EXPECT_EQ(insistent.status(), 2);
  EXPECT_NE(insistent.output().find("OpenGL 3.3 cannot be had"), std::string::npos) << insistent.output();
}

}  // namespace
}  // namespace mesquite::player
