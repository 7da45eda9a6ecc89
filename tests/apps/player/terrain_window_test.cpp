// Flies over a terrain through the real window.
#include <gtest/gtest.h>

#include "apps/player/settings/settings_file.hpp"
#include "desktop.hpp"
#include "terrain/build/builder.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;

class TerrainInAWindow : public testing::TestWithParam<const char*> {};

TEST_P(TerrainInAWindow, ItsFileOpensAndKeysWalkTintAndQuit) {
  if (!test::is_installed("Xvfb") || !test::is_installed("xdotool")) GTEST_SKIP() << "Xvfb or xdotool is not installed";
  test::Desktop desktop;
  const fs::path hills = desktop.home().path() / "hills";
  terrain::build({.generated_side = 600}, hills);
  test::Process& mesquite = desktop.start_mesquite({hills, "--size", "320x240", "--renderer", GetParam()});
  ASSERT_TRUE(desktop.shows("hills - Mesquite")) << mesquite.output();
  desktop.xdotool({"key", "Tab", "Insert", "space"});
  ASSERT_TRUE(desktop.shows("hills (walking) - Mesquite"));
  desktop.xdotool({"key", "F11", "Escape"});
  ASSERT_TRUE(desktop.shows("hills (paused) - Mesquite"));
  // The menu's last item, which asks first.
  desktop.xdotool({"key", "Up", "Return", "y"});
  ASSERT_EQ(mesquite.status(), 0) << mesquite.output();
  EXPECT_GT(fs::file_size(desktop.home().path() / ".local/share/mesquite/screenshots/terrain-001.png"), 10'000);
  EXPECT_EQ(load_settings(desktop.home().path() / ".config/mesquite/settings.toml", ignore_warning).gamma, 1);
}

INSTANTIATE_TEST_SUITE_P(With, TerrainInAWindow, testing::Values("software", "gl"));

}  // namespace
}  // namespace mesquite::player
