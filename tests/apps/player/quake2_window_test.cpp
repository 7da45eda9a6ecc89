// Plays the example gallery through the real window.
#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "desktop.hpp"
#include "host/save_file.hpp"
#include "host/verdict.hpp"
#include "support/quake2_game.hpp"
#include "support/test_zips.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

TEST(Quake2InAWindow, TheMenuStartsAGameKeysFinishALevelAndTheConsoleRecordsAndSavesIt) {
  if (!test::is_installed("Xvfb") || !test::is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
  test::Desktop desktop;
  test::NamedFiles files = test::example_game();
  files["default.cfg"] = test::text_bytes("alias newgame \"map *end.cin+base1\"; bind k toggleconsole");
  const fs::path pak = desktop.home().write("baseq2/pak0.pak", test::make_pak(files));
  test::Process& mesquite = desktop.start_mesquite({pak, "--size", "320x240", "--vm", "native"});
  ASSERT_TRUE(desktop.shows("Quake II - Mesquite")) << mesquite.output();

  desktop.xdotool({"key", "Escape", "Return", "Return"});
  ASSERT_TRUE(desktop.shows("base1 - Quake II - Mesquite")) << mesquite.output();
  desktop.xdotool({"key", "k"});  // The program's own use for it is in Strife alone.
  ASSERT_TRUE(desktop.shows("base1 (paused) - Quake II - Mesquite"));
  desktop.xdotool({"type", "record run"});
  desktop.xdotool({"key", "Return"});
  ASSERT_TRUE(desktop.shows("Recording base1 - Quake II - Mesquite"));
  desktop.xdotool({"keydown", "d"});
  ASSERT_TRUE(desktop.shows("Recording base2 - Quake II - Mesquite"));
  desktop.xdotool({"keyup", "d", "key", "grave"});
  ASSERT_TRUE(desktop.shows("Recording base2 (paused) - Quake II - Mesquite"));
  desktop.xdotool({"type", "fov 100; save mine; load mine; screenshot; quit"});
  desktop.xdotool({"key", "Return"});
  ASSERT_EQ(mesquite.status(), 0) << mesquite.output();

  const fs::path data = desktop.home().path() / ".local/share/mesquite";
  const auto content = catalog::open({.game = pak}, ignore_warning).content;
  const auto loaded = host::load_save(data / "saves/quake2/mine.save", *content, {.options = {{"vm", "native"}}});
  EXPECT_EQ(loaded.game->progress(0).levels.back().map, "base2");
  const game::Demo demo = content->read_demo(read_file(data / "saves/quake2/run.dm2"));
  EXPECT_TRUE(host::judge_demo(*content, demo, "run.dm2", nullptr).finishes_a_level());
  EXPECT_TRUE(as_text(read_file(data / "saves/quake2/config.cfg").bytes).ends_with("fov 100\n"));
  EXPECT_GT(fs::file_size(data / "screenshots/quake2-001.png"), 500);
}

}  // namespace
}  // namespace mesquite::player
