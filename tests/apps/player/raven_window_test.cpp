// Plays Heretic and Hexen through the real window.
#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "desktop.hpp"
#include "games/sector/hexen/party.hpp"
#include "games/sector/sector_game.hpp"
#include "host/save_file.hpp"
#include "support/quake_data.hpp"

namespace mesquite::player {
namespace {

namespace fs = std::filesystem;
namespace sector = games::sector;

class RavenInAWindow : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::is_installed("Xvfb") || !test::is_installed("xdotool"))
      GTEST_SKIP() << "Xvfb or xdotool is not installed";
  }

  // From the title, by these keys, to the first map.
  void start(const fs::path& wad, const std::string& map, const test::Words& keys) {
    content_ = catalog::open({.game = wad}, ignore_warning).content;
    desktop.emplace();
    const test::Process& mesquite = desktop->start_mesquite({wad, "-nomonsters", "--size", "320x240"});
    ASSERT_TRUE(desktop->shows(content_->identity().name + " - Mesquite")) << mesquite.output();
    desktop->xdotool(keys);
    ASSERT_TRUE(desktop->shows(map + " - " + content_->identity().name + " - Mesquite"));
  }

  // Whether a quicksave comes to show it.
  bool comes_to(const std::function<bool(const sector::Level&, const sector::Player&)>& condition) {
    const fs::path path =
        desktop->home().path() / ".local/share/mesquite/saves" / content_->identity().id / "quick.save";
    return test::eventually([&] {
      desktop->xdotool({"key", "F6"});
      if (!fs::exists(path)) return false;
      const auto saved = host::load_save(path, *content_);
      const sector::Level& level = dynamic_cast<const sector::SectorGame&>(*saved.game).level();
      return condition(level, level.players.values[0]);
    });
  }

  std::optional<test::Desktop> desktop;

 private:
  std::shared_ptr<const game::Content> content_;
};

TEST_F(RavenInAWindow, InHereticKeysLookUpAndUseAnArtifact) {
  REQUIRE_UNPACKED_DATA(wad, "heretic/heretic1.wad");
  ASSERT_NO_FATAL_FAILURE(start(wad, "E1M1", {"key", "Escape", "Return", "Return", "Return"}));
  desktop->xdotool({"type", "gimmef1"});
  ASSERT_TRUE(comes_to(
      [](const auto& level, const auto& hero) { return !sector::raven::gear_of(level, hero).inventory.empty(); }));
  desktop->xdotool({"key", "Return", "keydown", "Page_Down"});
  EXPECT_TRUE(comes_to([](const auto&, const auto& hero) { return hero.pitch == 90 && hero.fixed_colour_map != 0; }));
}

TEST_F(RavenInAWindow, InHexenTheMenuChoosesAClassWhoJumps) {
  REQUIRE_UNPACKED_DATA(wad, "hexen/hexendemo.wad");
  ASSERT_NO_FATAL_FAILURE(start(wad, "MAP01", {"key", "Escape", "Return", "Down", "Return", "Down", "Return"}));
  desktop->xdotool({"keydown", "slash"});
  EXPECT_TRUE(comes_to([](const sector::Level& level, const sector::Player& hero) {
    return sector::hexen::hero_of(level, hero).form == sector::hexen::Class::Cleric &&
           level.mode.skill == sector::Skill::Hard && level.body_of(hero).z > level.body_of(hero).floor;
  }));
}

}  // namespace
}  // namespace mesquite::player
