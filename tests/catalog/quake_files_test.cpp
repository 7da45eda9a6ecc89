#include "support/quake_files.hpp"

#include <algorithm>

#include "fake_machine.hpp"
#include "game/game.hpp"

namespace mesquite::catalog {
namespace {

using testing::IsSubstring;

class QuakeFiles : public FakeMachine {
 protected:
  // The map that a new game starts on.
  std::string first_map(const Request& request) {
    std::string name;
    const std::string error =
        test::data_error_from([&] { name = open(request, warn()).content->start({})->progress(0).levels.at(0).map; });
    return name + error;
  }

  const test::NamedFiles files = test::quake_game(test::idle_progs());
  const Bytes pak = test::make_pak(files);
  const Bytes map = files.at("maps/start.bsp");
};

TEST_F(QuakeFiles, TheGameOpensHoweverItIsNamed) {
  write("q/ID1/PAK0.PAK", pak);
  write("renamed.bin", pak);
  write("q.zip", test::make_zip({{"Quake/id1/pak0.pak", pak}, {"Quake/readme.txt", test::text_bytes("Hello")}}));
  for (const auto& [name, bytes] : files) write("unpacked/" + name, bytes);
  for (const char* name : {"q", "q/ID1/", "q/id1/pak0.pak", "renamed.bin", "q.zip", "unpacked"}) {
    EXPECT_EQ(first_map({.game = name}), "start") << name;
    EXPECT_EQ(first_map({.files = {name}}), "start") << name;
  }
  EXPECT_EQ(warnings, "");

  write("q/mod/pak0.pak", test::make_pak({{"maps/other.bsp", map}}));
  EXPECT_EQ(first_map({.files = {"q"}}), "start");
  EXPECT_EQ(warnings, "q: only its game is loaded: to add q/mod/pak0.pak, use --mod\n");
}

TEST_F(QuakeFiles, TheGameIsFoundAndASecondPakMakesItTheRegisteredOne) {
  write("id1/pak0.pak", pak);
  const auto name = [] {
    const std::vector<FoundGame> games = find_games(search_folders({}));
    const auto quake = std::ranges::find(games, "quake", &FoundGame::id);
    return quake != games.end() ? quake->name : "";
  };
  EXPECT_EQ(name(), "Quake (shareware)");
  write("id1/pak1.pak", test::make_pak({{"gfx/pop.lmp", {}}}));
  EXPECT_EQ(name(), "Quake");
}

TEST_F(QuakeFiles, AModPlaysAsItWasDownloaded) {
  write("id1/pak0.pak", pak);
  write("castle.bsp", map);
  write("castle.pak", test::make_pak({{"maps/castle.bsp", map}}));
  write("folder/Maps/CASTLE.BSP", map);
  write("folder/gfx/conback.lmp", test::quake_picture(8, 8, 1));
  write("flat.zip", test::make_zip({{"castle.bsp", map}, {"castle.txt", test::text_bytes("A map")}}));
  write("deep.zip", test::make_zip({{"v1/mod/pak0.pak", test::make_pak({{"maps/castle.bsp", map}})},
                                    {"v1/mod/src/progs.dat", test::idle_progs()}}));
  for (const char* name : {"castle.bsp", "castle.pak", "folder", "flat.zip", "deep.zip"})
    EXPECT_EQ(first_map({.files = {name}}), "castle") << name;
  EXPECT_EQ(warnings, "");
}

TEST_F(QuakeFiles, AModIsFoundBesideTheGameAndItsLaterPaksWin) {
  write("q/id1/pak0.pak", pak);
  write("q/Hip/progs.dat", Bytes{1});
  write("q/Hip/pak2.pak", test::make_pak({{"progs.dat", {2}}}));
  write("q/Hip/pak10.pak", test::make_pak({{"progs.dat", test::idle_progs()}}));
  EXPECT_EQ(first_map({.game = "q", .files = {"hip"}}), "start");
}

TEST_F(QuakeFiles, WhatCannotBePlayedIsExplained) {
  write("id1/pak0.pak", pak);
  write("cut.pak", Bytes(pak.begin(), pak.end() - 100));
  write("two.pak", test::make_pak({{"pics/colormap.pcx", {}}}));
  write("both.zip", test::make_zip({{"a/progs.dat", test::idle_progs()}, {"b/progs.dat", test::idle_progs()}}));
  write("broken/progs.dat", "not a program, by any means");
  write("doom.wad", fake_game({"E1M1"}));
  write("castle.bsp", map);
  EXPECT_PRED_FORMAT2(IsSubstring, "cut.pak: it is truncated", first_map({.files = {"cut.pak"}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "it is for the quake2 engine", first_map({.game = "id1", .files = {"two.pak"}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "several mods", first_map({.files = {"both.zip"}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "progs.dat: it is not a QuakeC program",
                      first_map({.game = "id1", .files = {"broken"}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "it is for the quake engine",
                      first_map({.game = "doom.wad", .files = {"castle.bsp"}}));
}

}  // namespace
}  // namespace mesquite::catalog
