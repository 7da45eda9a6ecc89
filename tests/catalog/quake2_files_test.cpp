#include <algorithm>

#include "fake_machine.hpp"
#include "game/front_end.hpp"
#include "support/quake2_messages.hpp"

namespace mesquite::catalog {
namespace {

class Quake2Files : public FakeMachine {
 protected:
  // The map that a new game starts on.
  std::string first_map(const Request& request) {
    std::string name;
    const std::string error = test::data_error_from(
        [&] { name = open(request, warn()).content->open_front_end()->episodes().at(0).first_map; });
    return name + error;
  }

  static test::NamedFiles whole_game() {
    test::NamedFiles files = test::quake2_hall();
    files["pics/m_cursor0.pcx"] = test::quake2_pcx(8, 8, 1);
    return files;
  }

  const test::NamedFiles files = whole_game();
  const Bytes pak = test::make_pak(files);
  const Bytes map = files.at("maps/hall.bsp");
};

TEST_F(Quake2Files, TheGameOpensHoweverItIsNamed) {
  write("q/BASEQ2/PAK0.PAK", pak);
  write("renamed.bin", pak);
  write("q.zip", test::make_zip({{"Quake2/baseq2/pak0.pak", pak}, {"Quake2/readme.txt", test::text_bytes("Hello")}}));
  for (const auto& [name, bytes] : files) write("unpacked/" + name, bytes);
  for (const char* name : {"q", "q/BASEQ2/", "q/baseq2/pak0.pak", "renamed.bin", "q.zip", "unpacked"}) {
    EXPECT_EQ(first_map({.game = name}), "hall") << name;
    EXPECT_EQ(first_map({.files = {name}}), "hall") << name;
  }
  EXPECT_EQ(warnings, "");
}

TEST_F(Quake2Files, TheGameIsFoundWhereStoresAndOtherPortsKeepIt) {
  for (const char* folder :
       {".yq2/baseq2", "GOG Games/Quake II/baseq2", ".steam/root/steamapps/common/Quake 2/baseq2"}) {
    const std::filesystem::path path = std::filesystem::path(home()) / folder / "pak0.pak";
    write(path, pak);
    const std::vector<FoundGame> games = find_games(search_folders({}));
    EXPECT_EQ(std::ranges::count(games, "quake2", &FoundGame::id), 1) << folder;
    std::filesystem::remove(path);
  }
}

TEST_F(Quake2Files, AModPlaysAsItWasDownloaded) {
  write("baseq2/pak0.pak", pak);
  write("castle.bsp", map);
  write("castle.pak", test::make_pak({{"maps/castle.bsp", map}}));
  write("folder/Maps/CASTLE.BSP", map);
  write("folder/models/x/tris.md2", test::quake2_mesh());
  write("flat.zip", test::make_zip({{"castle.bsp", map}, {"castle.txt", test::text_bytes("A map")}}));
  write("deep.zip", test::make_zip({{"v1/mod/pak0.pak", test::make_pak({})},
                                    {"v1/mod/maps.pak", test::make_pak({{"maps/castle.bsp", map}})}}));
  for (const char* name : {"castle.bsp", "castle.pak", "folder", "flat.zip"})
    EXPECT_EQ(first_map({.files = {name}}), "castle") << name;
  EXPECT_EQ(first_map({.files = {"deep.zip"}}), "castle");
  EXPECT_EQ(warnings, "");
}

TEST_F(Quake2Files, AModBesideTheGameSaysWhereItBegins) {
  write("q/baseq2/pak0.pak", pak);
  write("q/Xatrix/pak0.pak",
        test::make_pak({{"maps/a.bsp", map},
                        {"maps/swamp.bsp", map},
                        {"default.cfg", test::text_bytes("alias newgame \"killserver; map *in.cin+swamp\"")}}));
  write("q/sounds/pak0.pak", test::make_pak({{"sound/a.wav", {}}}));
  EXPECT_EQ(first_map({.game = "q/baseq2", .files = {"xatrix"}}), "*in.cin+swamp");
  EXPECT_EQ(first_map({.game = "q/baseq2", .files = {"sounds"}}), "hall");
}

TEST_F(Quake2Files, ADemoAloneFindsItsGameAndItsMod) {
  write("baseq2/pak0.pak", pak);
  write("ctf/maps/flags.bsp", map);
  write("run.dm2", test::quake2_demo({test::quake2_opening("flags", "ctf"), {test::quake2_frame(1)}}));
  const Opened opened = open({.files = {"run.dm2"}}, warn());
  EXPECT_EQ(opened.content->identity().files.size(), 2);
  EXPECT_NE(opened.content->start(opened.content->read_demo(opened.demos.at(0)).setup), nullptr);
}

// Where Yamagi Quake II is installed, its program is called "quake2" too, and lies among its mods.
TEST_F(Quake2Files, ItsIdIsNotTakenForAMod) {
  write("disk/baseq2/pak0.pak", pak);
  const Request request{.files = {"quake2"}, .folders = {std::filesystem::absolute("disk")}};
  EXPECT_EQ(open(request, warn()).content->identity().files.size(), 1);
  write("disk/quake2/maps/flags.bsp", map);
  EXPECT_EQ(open(request, warn()).content->identity().files.size(), 1);
}

TEST_F(Quake2Files, WhatCannotBePlayedIsExplained) {
  write("baseq2/pak0.pak", pak);
  write("id1/pak0.pak", test::make_pak(test::quake_game(test::idle_progs())));
  write("castle.bsp", map);
  write("large.bsp", "QBSP and so on");
  write("tris.md2", test::quake2_mesh());
  write("old/progs.dat", test::idle_progs());
  EXPECT_HOLDS(first_map({.game = "id1", .files = {"castle.bsp"}}), "it is for the quake2 engine");
  EXPECT_HOLDS(first_map({.game = "baseq2", .files = {"old"}}), "it is for the quake engine");
  EXPECT_HOLDS(first_map({.files = {"large.bsp"}}), "2023 release");
  EXPECT_HOLDS(first_map({.files = {"tris.md2"}}), "Name the mod's folder");
}

}  // namespace
}  // namespace mesquite::catalog
