#include "catalog/fake_machine.hpp"
#include "formats/doom/demo_raven.hpp"
#include "formats/strife/demo.hpp"
#include "game/game.hpp"
#include "support/map_builder.hpp"
#include "support/quake_files.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;
using test::make_zip;

class FindingGames : public FakeMachine {
 protected:
  static std::string ids_found(const std::vector<fs::path>& extra = {}) {
    std::string ids;
    for (const FoundGame& game : find_games(search_folders(extra))) ids += (ids.empty() ? "" : " ") + game.id;
    return ids;
  }

  static bool is_found_at(const fs::path& path) {
    write(path, fake_game({"MAP01"}));
    const bool is_found = ids_found() == "doom2";
    fs::remove(path);
    return is_found;
  }

  static std::string name_of(const Bytes& game) {
    write("heretic.dat", game);
    const std::vector<FoundGame> games = find_games({"."});
    return games.empty() ? "" : games.front().id + ": " + games.front().name;
  }
};

TEST_F(FindingGames, EditionsAreKnownByContent) {
  EXPECT_EQ(name_of(fake_game({"E1M1"})), "doom1: Doom Shareware");
  EXPECT_EQ(name_of(fake_game({"E1M1", "E2M1"})), "doom: Doom");
  EXPECT_EQ(name_of(fake_game({"E1M1", "E2M1", "E4M1"})), "doom: The Ultimate Doom");
  EXPECT_EQ(name_of(fake_game({"MAP01", "REDTNT2"})), "tnt: Final Doom: TNT Evilution");
  EXPECT_EQ(name_of(fake_game({"MAP01", "CAMO1"})), "plutonia: Final Doom: The Plutonia Experiment");
  EXPECT_EQ(name_of(fake_game({"MAP01", "DMENUPIC", "M_ACPT", "M_CHG"}, /*is_signed_iwad=*/false)),
            "doom2: Doom II: Hell on Earth (BFG Edition)");
  EXPECT_EQ(name_of(fake_game({"MAP01", "DMENUPIC"})), "doom2: Doom II: Hell on Earth (Unity)");
  EXPECT_EQ(name_of(fake_game({"MAP01", "DMENUPIC", "GAMECONF"})), "doom2: Doom II: Hell on Earth (KEX)");
}

TEST_F(FindingGames, TheFreeGamesAreKnown) {
  for (const std::string id : {"freedoom1", "freedoom2", "freedm"}) {
    REQUIRE_INSTALLED_GAME(game, id + ".wad");
    fs::create_symlink(game.name, id + "-link");
    EXPECT_EQ(open({.game = id + "-link"}, warn()).content->identity().id, id);
  }
  EXPECT_EQ(ids_found(), "freedoom2 freedoom1 freedm");
  EXPECT_EQ(warnings, "");
}

TEST_F(FindingGames, AModSignedAsAGameIsAMod) {
  Bytes mod = fake_mod(fake_map("MAP01") + FakeLumps{"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1"});
  mod[0] = 'I';
  EXPECT_EQ(name_of(mod), "");
  EXPECT_MENTIONS(plan({.game = "heretic.dat"}), "not a whole game");
  write("doom2.wad", fake_game({"MAP01"}));
  EXPECT_EQ(plan({.files = {"heretic.dat"}}), "doom2 heretic.dat");
}

TEST_F(FindingGames, HereticsEditionsAreKnownByContent) {
  const FakeLumps heretic{"E1M1", "TITLE", "TINTTAB"};
  EXPECT_EQ(name_of(fake_game(heretic)), "heretic1: Heretic Shareware");
  EXPECT_EQ(name_of(fake_game(heretic + FakeLumps{"E2M1"})), "heretic: Heretic");
  EXPECT_EQ(name_of(fake_game(heretic + FakeLumps{"E2M1", "EXTENDED"})),
            "heretic: Heretic: Shadow of the Serpent Riders");
  EXPECT_EQ(name_of(fake_game(heretic + FakeLumps{"E2M1", "EXTENDED", "BLASPHEM"})), "blasphemer: Blasphemer");
}

TEST_F(FindingGames, MapsAndDemosChooseAmongDoomTwoHexenAndStrife) {
  write("doom2.wad", fake_game({"MAP01"}));
  write("hexen.wad", fake_game({"MAP01", "MAP05", "F_SKY", "MAPINFO", "WINNOWR"}));
  write("strife1.wad", fake_game({"MAP01", "ENDSTRF"}));
  write("hub.wad", fake_mod(fake_map("MAP01") + FakeLumps{"BEHAVIOR"}));
  write("map.wad", fake_mod(fake_map("MAP01")));
  write("fighter.lmp", formats::doom::write_raven_demo({.map = 1, .present = {true}, .commands = {{.forward = 25}}},
                                                       formats::doom::RavenFormat::HexenForEight));
  write("rebel.lmp", formats::strife::write_demo({}));
  EXPECT_EQ(plan({.files = {"hub.wad"}}), "hexen hub.wad");
  EXPECT_EQ(plan({.files = {"map.wad"}}), "doom2 map.wad");
  EXPECT_EQ(plan({.files = {"fighter.lmp"}}), "hexen fighter.lmp");
  EXPECT_EQ(plan({.files = {"rebel.lmp"}}), "strife1 rebel.lmp");
}

TEST_F(FindingGames, ModsAndDemosChooseBetweenDoomAndHeretic) {
  write("doom.wad", fake_game({"E1M1", "E2M1", "FLOOR4_8", "D_E1M1"}));
  write("heretic.wad", fake_game({"E1M1", "E2M1", "TITLE", "TINTTAB", "FLTWAWA1", "MUS_E1M1"}));
  for (const auto& [flat, game] : {std::pair{"FLOOR4_8", "doom"}, {"FLTWAWA1", "heretic"}}) {
    test::MapBuilder map("E1M1");
    map.add({.floor_flat = flat, .ceiling_flat = flat});
    const vfs::Wad mod = map.wad();
    write("map.wad", Bytes(mod.file().bytes.begin(), mod.file().bytes.end()));
    EXPECT_EQ(plan({.files = {"map.wad"}}), std::string(game) + " map.wad");
  }
  write("song.wad", fake_mod({"MUS_E1M1"}));
  EXPECT_EQ(plan({.files = {"song.wad"}}), "heretic song.wad");
  write("doom.lmp", fake_demo(1, 1));
  EXPECT_EQ(plan({.files = {"doom.lmp"}}), "doom doom.lmp");
  write("run", Bytes{2, 1, 1, 1, 0, 0, 0, 25, 0, 0, 0, 0, 0, 0x80});
  EXPECT_EQ(plan({.files = {"run"}}), "heretic run");
  write("sequel.wad", fake_mod(fake_map("MAP01")));
  EXPECT_MENTIONS(error_from_opening({.game = "heretic", .files = {"sequel.wad"}}), "has no place in Heretic");
}

// Its data is not free, so this is Freedoom with its mark, and a patch inside as it has.
TEST_F(FindingGames, HacxIsDoomTwoWithItsOwnPatch) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  const vfs::Wad original(freedoom);
  std::vector<vfs::Lump> lumps(original.lumps().begin(), original.lumps().end());
  std::erase_if(lumps, [](const vfs::Lump& lump) { return lump.name == "FREEDOOM" || lump.name == "DEHACKED"; });
  lumps.push_back({.name = "HACX-R"});
  lumps.push_back(
      {.name = "DEHACKED", .bytes = bytes_of("Patch File for DeHackEd v3.0\n\nMisc 0\nInitial Health = 77\n")});
  Bytes stand_in = vfs::write_wad(lumps);
  stand_in[0] = 'I';
  write("hacx.wad", stand_in);
  const auto content = open({.game = "hacx"}, warn()).content;
  EXPECT_EQ(content->identity().name, "HacX");
  const game::Progress progress = content->start({})->progress(0);
  EXPECT_EQ(progress.health, 77);
  EXPECT_EQ(progress.levels.front().map, "MAP01");
}

TEST_F(FindingGames, OtherGamesAreNamedAndNotListed) {
  const std::map<std::string, Bytes> games{
      {"Chex Quest", fake_game({"E1M1", "E4M1", "W94_1", "POSSH0M0"}, /*is_signed_iwad=*/false)},
      {"HacX before 1.2", fake_game({"MAP01", "HACX-R"})}};
  for (const auto& [name, bytes] : games) {
    write("game/doom2.wad", bytes);
    EXPECT_EQ(ids_found({"game"}), "");
    for (const Request& request : {Request{.game = "game"}, Request{.files = {"game/doom2.wad"}}})
      EXPECT_MENTIONS(plan(request), name + ", which Mesquite does not support yet");
  }
}

TEST_F(FindingGames, LooksInTheUsualFolders) {
  set_variable("DOOMWADDIR", home() + "/waddir");
  set_variable("DOOMWADPATH", "/nonexistent::~/wadpath:~/file/DOOM2.WAD");
  for (const char* folder :
       {"here", "waddir", "wadpath", "file", ".local/share/Games/DOOM/unpacked", ".local/share/mesquite",
        ".local/share/games/doom", "usr/games/doom", "usr/doom", "GOG Games/DOOM 2/doom2", "Games/Heroic/DOOM II"}) {
    EXPECT_TRUE(is_found_at(fs::path(home()) / folder / "DOOM2.WAD")) << folder;
  }
  EXPECT_FALSE(is_found_at("../mine/base/DOOM2.WAD"));
  write("../mine/base/DOOM2.WAD", fake_game({"MAP01"}));
  EXPECT_EQ(ids_found({"~/mine"}), "doom2");
}

TEST_F(FindingGames, LooksInSteamsLibraries) {
  for (const char* steam : {".steam/root", ".local/share/Steam", ".var/app/com.valvesoftware.Steam/.local/share/Steam",
                            "snap/steam/common/.local/share/Steam"}) {
    EXPECT_TRUE(is_found_at(fs::path(home()) / steam / "steamapps/common/Doom 2/base/DOOM2.WAD")) << steam;
  }
  write("../.steam/root/steamapps/libraryfolders.vdf",
        "\"libraryfolders\"\r\n{\r\n\t\"0\"\r\n\t{\r\n\t\t\"label\"\t\t\"\"\r\n\t\t\"path\"\t\t\"" + home() +
            "/My \\\"Disk\\\"\"\r\n\t}\r\n\t\"1\"\t\"" + home() + "/old\"\r\n}");
  EXPECT_TRUE(is_found_at("../My \"Disk\"/steamapps/common/Ultimate Doom/rerelease/doom2.wad"));
  EXPECT_TRUE(is_found_at("../old/SteamApps/common/Doom 2/rerelease/DOOM II_Data/StreamingAssets/doom2.wad"));
  EXPECT_FALSE(is_found_at("../old/SteamApps/common/Another Game/doom2.wad"));
}

TEST_F(FindingGames, LooksInHeroicsLists) {
  write("../.config/heroic/gog_store/installed.json",
        R"({"installed": [{"appName": "1", "install_path": ")" + home() + R"(/disk/DOOM \u00e9/"}]})");
  write("../.var/app/com.heroicgameslauncher.hgl/config/heroic/legendaryConfig/legendary/installed.json",
        R"({"abc": {"install_path": ")" + home() + R"(/epic/DOOMII"}})");
  write("../.config/heroic/nile_config/nile/installed.json", R"([{"path": 7, "path": )");
  EXPECT_TRUE(is_found_at("../disk/DOOM \u00e9/base/doom2/DOOM2.WAD"));
  EXPECT_TRUE(is_found_at("../epic/DOOMII/doom2.wad"));
}

TEST_F(FindingGames, CopiesAndLinksCountOnceAndReleasesGetTheirOwnIds) {
  write("a-unity.wad", fake_game({"MAP01", "DMENUPIC"}));
  write("free.wad", fake_game({"MAP01", "FREEDOOM"}));
  write("original.wad", fake_game({"MAP01"}));
  write("../usr/doom/copy.wad", fake_game({"MAP01"}));
  write("broken.wad", "IWAD and no more");
  fs::create_symlink("original.wad", "same.wad");
  EXPECT_EQ(ids_found(), "doom2 doom2-2 freedoom2");
  EXPECT_EQ(find_games({"."}).front().path, "./original.wad");
  EXPECT_MENTIONS(find_games({"."})[1].name, "Unity");
  EXPECT_EQ(plan({.game = "doom2-2"}), "doom2");
}

TEST_F(FindingGames, ACrowdedFolderDoesNotHideAGame) {
  for (int i = 0; i < 1100; ++i) write("a" + std::to_string(i) + ".wad", "PWAD");
  EXPECT_TRUE(is_found_at("Doom2.Wad"));
}

TEST_F(FindingGames, AGameCanBeNamedInManyWays) {
  const Bytes game = fake_game({"MAP01"});
  write("../usr/doom/Hell on Earth.WAD", game);
  write("Games/Base/DOOM2.WAD", game);
  write("Games/broken.zip", "PK\3\4");
  write("game.zip", make_zip({{"DOOM2/DOOM2.WAD", game}, {"extra.wad", fake_mod({})}}));
  fs::create_directory("doom2");
  for (const char* typed : {"doom2", "DOOM2", "doom2.wad", "hell on earth.wad", "games/base/doom2.wad", "games",
                            "Games/Base/doom2", "~/here/games/", "game.zip", "game.zip/doom2/doom2.wad"}) {
    EXPECT_EQ(plan({.game = typed}), "doom2") << typed;
  }
  EXPECT_EQ(plan({.files = {"doom2"}}), "doom2");
  EXPECT_MENTIONS(plan({.game = "./doom2"}), "holds no whole game");
  EXPECT_MENTIONS(plan({.game = "tnt"}), "The games there are doom2.");
}

TEST_F(FindingGames, AZipOfSeveralGamesNeedsSomethingToChooseBy) {
  write("free.zip",
        make_zip({{"one.wad", fake_game({"E1M1", "FREEDOOM"})}, {"two.wad", fake_game({"MAP01", "FREEDOOM"})}}));
  write("mod.wad", fake_mod(fake_map("E1M1")));
  EXPECT_MENTIONS(plan({.game = "free.zip"}), "several games: free.zip/two.wad and free.zip/one.wad");
  EXPECT_EQ(plan({.files = {"mod.wad", "free.zip"}}), "freedoom1 mod.wad");
}

TEST_F(FindingGames, WithNoGameItSaysWhereItLookedAndHowToGetOne) {
  const std::string error = plan({});
  EXPECT_MENTIONS(error, "No game was found");
  EXPECT_MENTIONS(error, home() + "/usr/games/doom");
  EXPECT_MENTIONS(error, "freedoom.github.io");
}

class WorkingOutTheGame : public FakeMachine {
 protected:
  void SetUp() override {
    FakeMachine::SetUp();
    write("../usr/doom/1", fake_game({"E1M1"}));
    write("../usr/doom/2", fake_game({"MAP01", "MAP02", "MAP10", "D_RUNNIN"}));
    write("../usr/doom/3", fake_game({"E1M1", "E1M2", "E2M1", "E4M1", "D_E1M1"}));
    write("../usr/doom/4", fake_game({"MAP01", "MAP02", "REDTNT2"}));
    write("../usr/doom/5", fake_game({"MAP01", "MAP02", "REDTNT2", "FREEDOOM"}));
  }

  std::string game_for(const Bytes& bytes, const std::string& name = "x.wad") {
    write(name, bytes);
    const std::string planned = plan({.files = {name}});
    return planned.substr(0, planned.find(' '));
  }
};

TEST_F(WorkingOutTheGame, FromAModsMapsTexturesAndMusic) {
  EXPECT_EQ(game_for(fake_mod(fake_map("MAP07"))), "doom2");
  EXPECT_EQ(game_for(fake_mod(fake_map("E1M1"))), "doom");
  EXPECT_EQ(game_for(fake_mod(fake_map("MAP01", "REDTNT2"))), "tnt");
  EXPECT_EQ(game_for(fake_mod(fake_map("MAP01", "FREEDOOM"))), "freedoom2");
  EXPECT_EQ(game_for(fake_mod(fake_map("MAP01", "MISTYPED"))), "doom2");
  EXPECT_EQ(game_for(fake_mod({"D_E1M1"})), "doom");
  EXPECT_EQ(warnings, "");
}

TEST_F(WorkingOutTheGame, FromADemosMapOrFooter) {
  EXPECT_EQ(game_for(fake_demo(2, 1), "run.lmp"), "doom");
  EXPECT_EQ(game_for(fake_demo(1, 10), "run.lmp"), "doom2");
  EXPECT_EQ(game_for(fake_demo(1, 1, "TNT.WAD"), "run.lmp"), "tnt");
  EXPECT_EQ(game_for(fake_demo(1, 2), "n1m2-031.lmp"), "doom");
  EXPECT_EQ(plan({.demos = {File::holding("run.lmp", fake_demo(4, 1))}}), "doom");
  EXPECT_EQ(warnings, "");
}

TEST_F(WorkingOutTheGame, AGuessForADemoIsAdmitted) {
  EXPECT_EQ(game_for(fake_demo(1, 1), "run.lmp"), "doom2");
  EXPECT_MENTIONS(warnings, "Doom II: Hell on Earth is a guess");
}

TEST_F(WorkingOutTheGame, ADemoBringsTheModsInItsFooter) {
  write("runs/CASTLE.WAD", fake_mod(fake_map("MAP20")));
  write("runs/run.lmp", fake_demo(1, 20, "doom2.wad", {"castle.wad", "lost.wad"}));
  EXPECT_EQ(plan({.files = {"runs/run.lmp"}}), "doom2 runs/CASTLE.WAD runs/run.lmp");
  EXPECT_MENTIONS(warnings, "lost.wad, which was not found");
  EXPECT_EQ(plan({.game = "tnt", .files = {"runs/run.lmp"}}), "tnt runs/run.lmp");
}

TEST_F(WorkingOutTheGame, ABatchIsGroupedByGameAndMods) {
  write("runs/0.lmp", fake_demo(2, 1));
  write("runs/1.lmp", fake_demo(1, 10));
  write("runs/2-either.lmp", fake_demo(1, 1));
  write("runs/3.zip", make_zip({{"e1m2-031.lmp", fake_demo(1, 2)}}));
  write("runs/4.zip", make_zip({{"run.lmp", fake_demo(1, 1)}, {"mod.wad", fake_mod(fake_map("MAP01"))}}));
  write("runs/5.zip", make_zip({{"run.lmp", fake_demo(1, 10, "doom2.wad", {"castle.wad"})}}));
  write("runs/6.lmp", fake_demo(4, 1));
  write("runs/castle.wad", fake_mod(fake_map("MAP10")));
  using Groups = std::vector<std::vector<std::size_t>>;
  const std::vector<File> demos = gather_demos("runs");
  EXPECT_EQ(group_demos({.demos = demos}), (Groups{{0, 2, 3, 6}, {1}, {4}, {5}}));
  EXPECT_EQ(plan({.demos = {demos[5]}}), "doom2 runs/castle.wad");
  EXPECT_EQ(group_demos({.game = "doom2", .demos = demos}), (Groups{{0, 1, 2, 3, 5, 6}, {4}}));
  EXPECT_EQ(group_demos({.files = {"runs/castle.wad"}, .demos = demos}).size(), 1U);
}

TEST_F(WorkingOutTheGame, AModForAnotherGameIsRefused) {
  write("e2.wad", fake_mod(fake_map("E2M1")));
  write("map.wad", fake_mod(fake_map("MAP01")));
  EXPECT_MENTIONS(error_from_opening({.game = "doom2", .files = {"e2.wad"}}),
                  "e2.wad: it is made for Doom or Freedoom: Phase 1: its map E2M1 has no place in Doom II");
  EXPECT_MENTIONS(error_from_opening({.game = "doom1", .files = {"e2.wad"}}), "no place in Doom Shareware");
  EXPECT_MENTIONS(error_from_opening({.game = "doom", .files = {"map.wad"}}), "made for Doom II");
}

}  // namespace
}  // namespace mesquite::catalog
