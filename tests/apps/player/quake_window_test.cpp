// Plays the test hall through the real window.
#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "desktop.hpp"
#include "host/save_file.hpp"
#include "support/quake_files.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

class QuakeInAWindow : public testing::TestWithParam<const char*> {};

TEST_P(QuakeInAWindow, TheMenuStartsAGameKeysFinishALevelAndTheConsoleSavesIt) {
  REQUIRE_QUAKEC_COMPILER();
  if (!test::is_installed("Xvfb") || !test::is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
  test::Desktop desktop;
  test::NamedFiles files = test::quake_game(test::compile_quakec());
  files["maps/second.bsp"] =
      test::quake_map(R"({ "classname" "worldspawn" } { "classname" "info_player_start" "origin" "0 0 25" })");
  const fs::path pak = desktop.home().write("id1/pak0.pak", test::make_pak(files));
  test::Process& mesquite = desktop.start_mesquite({pak, "--size", "320x240", "--renderer", GetParam()});
  ASSERT_TRUE(desktop.shows("Quake (shareware) - Mesquite")) << mesquite.output();

  desktop.xdotool({"key", "Escape", "Return"});
  ASSERT_TRUE(desktop.shows("start - Quake (shareware) - Mesquite"));
  desktop.xdotool({"keydown", "w"});
  ASSERT_TRUE(desktop.shows("second - Quake (shareware) - Mesquite"));
  desktop.xdotool({"keyup", "w", "key", "grave"});
  ASSERT_TRUE(desktop.shows("second (paused) - Quake (shareware) - Mesquite"));
  desktop.xdotool({"type", "fov 100; give h 77; wait; save mine; screenshot; quit"});
  desktop.xdotool({"key", "Return"});
  ASSERT_EQ(mesquite.status(), 0) << mesquite.output();

  const fs::path data = desktop.home().path() / ".local/share/mesquite";
  const auto content = catalog::open({.game = pak}, ignore_warning).content;
  const game::Progress progress = host::load_save(data / "saves/quake/mine.save", *content).game->progress(0);
  EXPECT_EQ(progress.health, 77);
  EXPECT_TRUE(progress.levels.front().finished);
  EXPECT_TRUE(as_text(read_file(data / "saves/quake/config.cfg").bytes).ends_with("fov 100\n"));
  EXPECT_GT(fs::file_size(data / "screenshots/quake-001.png"), 2000);
}

INSTANTIATE_TEST_SUITE_P(With, QuakeInAWindow, testing::Values("software", "gl"));

}  // namespace
}  // namespace mesquite::player
