// The gamma key lifts the worlds that are drawn without a palette.
#include <filesystem>
#include <numeric>
#include <string>

#include <gtest/gtest.h>

#include "desktop.hpp"
#include "formats/quake3/image.hpp"
#include "support/quake_data.hpp"
#include "terrain/build/builder.hpp"

namespace mesquite::player {
namespace {

class GammaInAWindow : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    if (!test::is_installed("Xvfb") || !test::is_installed("xdotool"))
      GTEST_SKIP() << "Xvfb or xdotool is not installed";
  }

  // How many times brighter the picture is at the highest level.
  static double lift_in(test::Desktop& desktop, const std::string& game) {
    const auto light_after = [&](const test::Words& keys, const std::string& number) {
      desktop.xdotool(keys);
      const auto path = desktop.home().path() / ".local/share/mesquite/screenshots" / (game + number + ".png");
      EXPECT_TRUE(test::eventually([&] { return std::filesystem::exists(path); }));
      const auto image = formats::quake3::read_png(read_file(path));
      const double opacity = 255.0 * image.width * image.height;
      return std::accumulate(image.pixels.begin(), image.pixels.end(), -opacity);
    };
    const double plain = light_after({"key", "Insert"}, "-001");
    return light_after({"key", "F11", "F11", "F11", "F11", "Insert"}, "-002") / plain;
  }
};

TEST_P(GammaInAWindow, LiftsATerrain) {
  test::Desktop desktop;
  terrain::build({.generated_side = 600}, desktop.home().path() / "hills");
  desktop.start_mesquite({"hills", "--size", "320x240", "--renderer", GetParam()});
  ASSERT_TRUE(desktop.shows("hills - Mesquite"));
  EXPECT_GT(lift_in(desktop, "terrain"), 1.15);
}

TEST_P(GammaInAWindow, LiftsQuake2) {
  REQUIRE_UNPACKED_DATA(game, "quake2");
  test::Desktop desktop;
  desktop.start_mesquite({game, "builtin:q2demo1", "--size", "320x240", "--renderer", GetParam()});
  ASSERT_TRUE(desktop.shows("Demo of demo2 - Quake II (demo) - Mesquite"));
  desktop.xdotool({"key", "space", "Right"});
  ASSERT_TRUE(desktop.shows("Demo of demo2 (paused) - Quake II (demo) - Mesquite"));
  EXPECT_GT(lift_in(desktop, "quake2"), 1.5);
}

INSTANTIATE_TEST_SUITE_P(With, GammaInAWindow, testing::Values("software", "gl"));

}  // namespace
}  // namespace mesquite::player
