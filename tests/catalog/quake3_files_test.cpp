#include "catalog/fake_machine.hpp"
#include "catalog/kind.hpp"
#include "game/collider.hpp"
#include "support/quake3_game.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake3_messages.hpp"

namespace mesquite::catalog {
namespace {

using test::make_zip;

class Quake3Files : public FakeMachine {
 protected:
  void SetUp() override {
    FakeMachine::SetUp();
    write("../usr/games/quake3/baseq3/PAK0.PK3", game);
  }

  // Empty if the map can be loaded.
  std::string error_from_map(const Request& request, const std::string& name) {
    return test::data_error_from([&] { open(request, warn()).content->open_collider(name); });
  }

  Bytes game = make_zip(test::quake3_game());
  Bytes map = test::quake3_room().bytes();
  Bytes map_pak = make_zip({{"maps/extra.bsp", map}, {"textures/a.tga", {1}}});
};

TEST_F(Quake3Files, TheGameIsFoundByItsIdItsFoldersOrAZip) {
  write("q3/baseq3/pak0.pk3", game);
  write("q3/baseq3/pak1.pk3", map_pak);
  write("q3/missionpack/pak0.pk3", make_zip({{"default.cfg", {1}}}));
  write("q3.zip", make_zip({{"Quake3/baseq3/pak0.pk3", game}, {"Quake3/baseq3/pak1.pk3", map_pak}}));
  EXPECT_EQ(error_from_map({.game = "quake3"}, "room"), "");
  for (const char* const typed : {"q3", "q3/baseq3/", "q3/baseq3/pak0.pk3", "q3.zip"})
    EXPECT_EQ(error_from_map({.game = typed}, "extra"), "") << typed;
}

TEST_F(Quake3Files, ADemoMayStartWithTheVersionOfQuakesMaps) {
  Bytes head(head_size, 1);
  std::ranges::copy(Bytes{29, 0, 0, 0}, head.begin());
  EXPECT_EQ(classify({.path = "a.bsp", .head = head}).role, Role::Mod);
  EXPECT_EQ(classify({.path = "a.DM_71", .head = head}).role, Role::Demo);
}

TEST_F(Quake3Files, AMapLoadsHoweverItCame) {
  write("a.pk3", map_pak);
  write("Extra.BSP", map);
  write("folder/a.pk3", map_pak);
  write("folder/readme.txt", "Hello");
  write("loose/maps/extra.bsp", map);
  write("download.zip", make_zip({{"readme.txt", {1}}, {"mymod/a.pk3", map_pak}}));
  write("flat.zip", make_zip({{"maps/extra.bsp", map}}));
  write("../usr/games/quake3/beside/pak0.pk3", map_pak);
  for (const char* const typed : {"a.pk3", "Extra.BSP", "folder", "loose", "download.zip", "flat.zip", "beside"})
    EXPECT_EQ(error_from_map({.files = {typed}}, "extra"), "") << typed;
  EXPECT_MENTIONS(error_from_map({.game = "quake3"}, "extra"), "maps/extra.bsp: the game has no such map");
}

TEST_F(Quake3Files, APakOfArtAloneIsForTheGameThatIsNamed) {
  write("art.pk3", make_zip({{"textures/a.tga", {1}}}));
  EXPECT_EQ(plan({.game = "quake3", .files = {"art.pk3"}}), "quake3 art.pk3");
  EXPECT_MENTIONS(plan({.files = {"art.pk3"}}), "name that game with --game");
}

TEST_F(Quake3Files, ADemoAloneBringsItsMod) {
  test::MadeUpServer server;
  server.state.config_strings[1] += "\\fs_game\\cpma";
  write("run.dm_68", test::quake3_demo_of(test::made_up_match(2, server)));
  EXPECT_EQ(plan({.files = {"run.dm_68"}}), "quake3 run.dm_68");
  EXPECT_MENTIONS(warnings, "recorded with cpma, which was not found");
  write("../usr/games/quake3/cpma/a.pk3", map_pak);
  EXPECT_EQ(error_from_map({.files = {"run.dm_68"}}, "extra"), "");
}

TEST_F(Quake3Files, DamageIsNamed) {
  write("cut.pk3", Bytes(map_pak.begin(), map_pak.end() - 30));
  EXPECT_MENTIONS(plan({.game = "quake3", .files = {"cut.pk3"}}), "cut.pk3: the zip is truncated");
  write("two/a/a.pk3", map_pak);
  write("two/b/b.pk3", map_pak);
  EXPECT_MENTIONS(plan({.files = {"two"}}), "several mods");
  write("short.bsp", Bytes(map.begin(), map.begin() + 200));
  EXPECT_MENTIONS(error_from_map({.files = {"short.bsp"}}, "short"), "short.bsp");
  write("../usr/games/quake3/baseq3/pak1.pk3", "<html>Not found</html>");
  EXPECT_MENTIONS(error_from_map({.game = "quake3"}, "room"), "pak1.pk3");
}

}  // namespace
}  // namespace mesquite::catalog
