#include <sys/stat.h>

#include "catalog/doom/included_patches.hpp"
#include "catalog/fake_machine.hpp"
#include "catalog/unpacker.hpp"

namespace mesquite::catalog {
namespace {

namespace fs = std::filesystem;
using test::make_zip;
using test::text_bytes;

Bytes map_mod(const char* name, Name8 texture = "WALL") { return fake_mod(fake_map(name, texture)); }
Bytes patch(const std::string& comment = {}) { return text_bytes("Patch File for DeHackEd v3.0\r\n# " + comment); }

class OpeningMods : public FakeMachine {
 protected:
  void SetUp() override {
    FakeMachine::SetUp();
    write("../usr/doom/doom2.wad", fake_game({"MAP01"}));
  }

  std::string plan_for(const std::string& name, const Bytes& bytes) {
    write(name, bytes);
    return plan({.files = {name}});
  }
  std::string plan_for_zip(const std::vector<test::ZipEntry>& entries) { return plan_for("z", make_zip(entries)); }
};

TEST_F(OpeningMods, FilesAreKnownByContentAndLoadInTheOrderGiven) {
  write("b.wad.txt", map_mod("MAP01"));
  write("a", patch());
  write("run.wad", fake_demo(1, 1));
  write("mod.lmp", map_mod("MAP02"));
  write("game.deh", fake_game({"MAP01", "REDTNT2"}));
  EXPECT_EQ(plan({.files = {"b.wad.txt", "run.wad", "game.deh", "a", "mod.lmp"}}), "tnt b.wad.txt a mod.lmp run.wad");
  EXPECT_EQ(plan({.game = "doom2", .files = {"game.deh"}}), "doom2 game.deh");
}

TEST_F(OpeningMods, BareNamesAreFoundInTheSearchFolders) {
  write("../usr/doom/CASTLE.WAD", map_mod("MAP01"));
  for (const char* typed : {"castle.wad", "castle"})
    EXPECT_EQ(plan({.files = {typed}}), "doom2 " + home() + "/usr/doom/CASTLE.WAD");
  EXPECT_MENTIONS(plan({.files = {"keep.wad"}}), "keep.wad: there is no such file, folder or game. Mesquite looked in");
  EXPECT_MENTIONS(plan({.files = {"mods/castle.wad"}}), "no such file");
}

TEST_F(OpeningMods, WindowsPathsWorkAndBrokenLinksAreNamed) {
  write("Mods/castle.wad", map_mod("MAP01"));
  EXPECT_EQ(plan({.files = {"mods\\CASTLE.WAD"}}), "doom2 Mods/castle.wad");
  fs::create_symlink("disk/keep.wad", "keep.wad");
  EXPECT_MENTIONS(plan({.files = {"keep.wad"}}), "a link to disk/keep.wad, which is not there");
}

TEST_F(OpeningMods, DemosPlayOnTheModInTheirOwnZip) {
  write("castle.zip", make_zip({{"castle.wad", map_mod("MAP01")}, {"demos/run.lmp", fake_demo(1, 1)}}));
  write("other.wad", map_mod("MAP01"));
  const std::vector<File> demos = gather_demos("castle.zip");
  EXPECT_EQ(plan({.game = "doom2", .demos = demos}), "doom2 castle.zip/castle.wad");
  EXPECT_EQ(plan({.files = {"castle.zip/demos/run.lmp"}}), "doom2 castle.zip/castle.wad castle.zip/demos/run.lmp");
  EXPECT_EQ(plan({.files = {"other.wad"}, .demos = demos}), "doom2 other.wad");
}

TEST_F(OpeningMods, WhatIsNotAModIsNamed) {
  const std::map<std::string, std::string> files{{"", "empty"},
                                                 {"\xef\xbb\xbf\n<!DOCTYPE HTML>", "web page"},
                                                 {"version https://git-lfs.github.com/spec/v1", "Git LFS"},
                                                 {"Rar!\x1a\x07", "RAR archive"},
                                                 {"7z\xbc\xaf\x27\x1c", "7z archive"},
                                                 {"MZ", "Windows program"},
                                                 {std::string(100, '\0'), "zeros"},
                                                 {std::string("\0\5\x16\7", 4), "macOS"},
                                                 {"PK\3\4 and then it stops", "truncated"},
                                                 {"A fine map.", "unrecognised"}};
  for (const auto& [text, cause] : files) {
    for (const char* name : {"x.wad", "x.txt"}) EXPECT_MENTIONS(plan_for(name, text_bytes(text)), cause);
    EXPECT_MENTIONS(plan_for_zip({{"x.wad", text_bytes(text)}}), cause);
  }
  ASSERT_EQ(mkfifo("pipe", 0600), 0);
  EXPECT_MENTIONS(plan({.files = {"pipe"}}), "not a regular file");
}

TEST_F(OpeningMods, AZipPlaysAsDownloaded) {
  EXPECT_EQ(plan_for_zip({{"m/castle.deh", patch()},
                          {"m/CASTLE.WAD", map_mod("MAP01")},
                          {"m/CASTLE.WAD.bak", map_mod("MAP01", "OLD")},
                          {"__MACOSX/m/._CASTLE.WAD", text_bytes("twin")},
                          {.path = "m/castle.txt", .bytes = text_bytes("Title"), .method = 6},
                          {"m/copy/CASTLE.WAD", map_mod("MAP01")},
                          {"m/demo.lmp", fake_demo(1, 1)},
                          {"art.zip", make_zip({{"art.wad", fake_mod({"TITLEPIC"})}})}}),
            "doom2 z/art.zip/art.wad z/m/CASTLE.WAD z/m/castle.deh");
  EXPECT_EQ(warnings, "");
  EXPECT_EQ(plan_for_zip({{"run.lmp", fake_demo(1, 1)}}), "doom2 z/run.lmp");
  EXPECT_MENTIONS(plan_for_zip({{"readme.txt", text_bytes("Hello")}}),
                  "no game, mod, patch or demo, only z/readme.txt");
}

TEST_F(OpeningMods, AFolderPlaysAsItsZipWould) {
  write("mod/levels/castle.wad", map_mod("MAP01"));
  write("mod/levels/castle.wad.backup1", map_mod("MAP01", "OLD"));
  write("mod/rules.txt", patch());
  fs::create_directory_symlink("..", "mod/levels/up");
  EXPECT_EQ(plan({.files = {"MOD/"}}), "doom2 mod/levels/castle.wad mod/rules.txt");
}

TEST_F(OpeningMods, AlternativesAreNamedAndCanBeChosen) {
  EXPECT_MENTIONS(plan_for_zip({{"easy.wad", map_mod("MAP01")}, {"x/hard.wad", map_mod("MAP01", "OTHER")}}),
                  "z/easy.wad and z/x/hard.wad both have MAP01");
  EXPECT_EQ(plan({.files = {"z/X/HARD.WAD"}}), "doom2 z/x/hard.wad");
  EXPECT_EQ(plan({.files = {"z/x/"}}), "doom2 z/x/hard.wad");
  EXPECT_MENTIONS(plan({.files = {"z/eas"}}), "holds nothing called eas");

  EXPECT_MENTIONS(plan_for_zip({{"a.wad", fake_mod({{"STBAR", {1}}})}, {"b.wad", fake_mod({{"STBAR", {2}}})}}),
                  "replace the same lumps");
  EXPECT_MENTIONS(plan_for_zip({{"a.deh", patch("a")}, {"b.deh", patch("b")}}), "both DeHackEd patches");
}

TEST_F(OpeningMods, AlternativesThatAreNotAmbiguousAreSettled) {
  EXPECT_MENTIONS(plan_for_zip({{"1.wad", map_mod("E1M1")}, {"2.wad", map_mod("MAP01")}}), "for Doom and for Doom II");
  EXPECT_EQ(plan({.game = "doom2", .files = {"z"}}), "doom2 z/2.wad");
  EXPECT_EQ(
      plan_for_zip({{"m.wad", map_mod("MAP01")}, {"m.bex", patch("1")}, {"m.deh", patch("2")}, {"fast.deh", patch()}}),
      "doom2 z/m.wad z/m.deh");
  for (const char* name : {"z/1.wad", "z/m.bex", "z/fast.deh"})
    EXPECT_MENTIONS(warnings, std::string(name) + ": it is left out");
}

TEST_F(OpeningMods, APatchBringsThePatchThatItIncludes) {
  const Bytes includer = text_bytes("INCLUDE M.DEH\n");
  EXPECT_EQ(plan_for_zip({{"m.wad", map_mod("MAP01")}, {"m.bex", includer}, {"m.deh", patch()}}),
            "doom2 z/m.wad z/m.bex z/m.deh");

  write("mods/a.bex", "INCLUDE Beside.deh\nINCLUDE ../above.deh\nINCLUDE notes.txt\nINCLUDE a.bex\n");
  write("mods/BESIDE.DEH", patch());
  write("mods/notes.txt", "No patch.");
  write("above.deh", patch());
  std::vector patches{read_file("mods/a.bex")};
  doom::add_included_neighbours(patches);
  ASSERT_EQ(patches.size(), 2U);
  EXPECT_EQ(patches[1].name, "mods/BESIDE.DEH");
}

TEST_F(OpeningMods, ZDoomPackagesAreRefusedUnlessTheyAreExtras) {
  const Bytes scripted = make_zip({{"maps/map01.wad", map_mod("MAP01")}, {"ZScript.zs", text_bytes("class")}});
  EXPECT_MENTIONS(plan_for("mod.zip", scripted), "mod.zip: it needs ZDoom or GZDoom, for its ZSCRIPT");
  EXPECT_MENTIONS(plan_for("mod.pk3", make_zip({{"sprites/a.png", {1}}})), "pk3 package");
  EXPECT_EQ(plan_for("mod.pk3", make_zip({{"m.wad", map_mod("MAP01")}})), "doom2 mod.pk3/m.wad");
  EXPECT_EQ(plan_for_zip({{"m.wad", map_mod("MAP01")}, {"lights.pk3", scripted}}), "doom2 z/m.wad");
  EXPECT_MENTIONS(warnings, "z/lights.pk3: it is left out, since it needs ZDoom");
}

TEST_F(OpeningMods, WadsThatNeedAnotherPortAreRefused) {
  const std::map<std::string, FakeLumps> mods{{"DECORATE (ZDoom)", {"DECORATE"}},
                                              {"ZSCRIPT (GZDoom)", {"ZSCRIPT"}},
                                              {"MBF21", {{"COMPLVL", text_bytes("mbf21\n")}}},
                                              {"UDMF", {"MAP01", "TEXTMAP", "ENDMAP"}},
                                              {"Hexen's format", fake_map("MAP01") + FakeLumps{"BEHAVIOR"}},
                                              {"rename the map", fake_map("CASTLE")},
                                              {"needs Boom", fake_map("MAP01", "WALL", 0x3c00, 20)}};
  for (const auto& [cause, lumps] : mods) {
    write("mod.wad", fake_mod(lumps));
    EXPECT_MENTIONS(error_from_opening({.files = {"mod.wad"}}), cause);
  }
}

TEST_F(OpeningMods, ThoseForHereticInAnotherPortAreRefusedToo) {
  write("heretic.wad", fake_game({"E1M1", "TITLE", "TINTTAB"}));
  const std::map<std::string, FakeLumps> mods{
      {"DECORATE (ZDoom)", {"DECORATE"}},
      {"HEHACKED (Crispy Heretic)", {"HEHACKED"}},
      {"UDMF", {"E1M1", "TEXTMAP", "ENDMAP"}},
      {"Hexen's format (needs ZDoom)", fake_map("E1M1") + FakeLumps{"BEHAVIOR"}}};
  for (const auto& [cause, lumps] : mods) {
    write("mod.wad", fake_mod(lumps));
    EXPECT_MENTIONS(error_from_opening({.game = "heretic.wad", .files = {"mod.wad"}}), cause);
  }
  write("mod.hhe", "Patch File for HHE v1.0\n");
  EXPECT_MENTIONS(error_from_opening({.game = "heretic.wad", .files = {"mod.hhe"}}), "Heretic takes no patches");
}

TEST_F(OpeningMods, MapinfoIsHexensOwnButAnotherPortsInHeretic) {
  write("hexen.wad", fake_game({"MAP01", "F_SKY", "MAPINFO", "WINNOWR"}));
  write("heretic.wad", fake_game({"E1M1", "TITLE", "TINTTAB"}));
  write("mod.wad", fake_mod({{"MAPINFO", text_bytes("map 1 \"Hall\"\n")}}));
  for (const std::string game : {"hexen.wad", "heretic.wad"}) {
    error_from_opening({.game = game, .files = {"mod.wad"}});
    EXPECT_EQ(warnings.find("ignoring MAPINFO") != std::string::npos, game == "heretic.wad") << warnings;
  }
}

TEST_F(OpeningMods, WhatIsOnlyIgnoredGetsAWarning) {
  REQUIRE_INSTALLED_GAME(game, "freedoom2.wad");
  const std::map<std::string, FakeLumps> mods{
      {"ignoring ANIMATED (Boom) and SWITCHES (Boom)", {"SWITCHES", "ANIMATED"}},
      {"ignoring UMAPINFO", {"UMAPINFO", {"COMPLVL", text_bytes("vanilla")}}},
      {"ignoring DECORATE", {"DECORATE", {"DEHACKED", patch()}}},
      {"MAP02 has special 200 on linedef 0 (from Boom)", fake_map("MAP02", "WALL", 200)},
      {"MAP03 is a UDMF text map", fake_map("MAP02") + FakeLumps{"MAP03", "TEXTMAP"}},
      {"it has no lumps", {}},
      {"it may need mod.deh", {"README"}}};
  write("mod.deh", patch());
  for (const auto& [warning, lumps] : mods) {
    warnings.clear();
    write("mod.wad", fake_mod(lumps));
    EXPECT_EQ(error_from_opening({.game = game.name, .files = {"mod.wad"}}), "");
    EXPECT_MENTIONS(warnings, warning);
  }
}

TEST_F(OpeningMods, ALooseLumpReplacesTheGamesOwn) {
  REQUIRE_INSTALLED_GAME(game, "freedoom2.wad");
  write("demo2.lmp", "other bytes");
  EXPECT_EQ(as_text(open({.game = game.name, .files = {"demo2.lmp"}}, warn()).content->builtin_demo("DEMO2").bytes),
            "other bytes");
  write("run.lmp", "M is 77");
  EXPECT_MENTIONS(error_from_opening({.files = {"run.lmp"}}), "neither a demo of a known version (it starts with 77)");
}

TEST_F(OpeningMods, SizeIsLimitedBeforeAnythingIsUnpacked) {
  Bytes large = map_mod("MAP01");
  large.resize(2 * head_size);
  constexpr auto over_half = static_cast<std::uint32_t>(max_unpacked_bytes / 2 + 1);
  EXPECT_MENTIONS(plan_for_zip({{"a.wad", large, over_half}, {"b.zip", make_zip({{"b.wad", large, over_half}})}}),
                  "over the limit of 512 MiB");
  write("sparse.wad", large);
  fs::resize_file("sparse.wad", max_unpacked_bytes + 1);
  EXPECT_MENTIONS(plan({.files = {"sparse.wad"}}), "over the limit of 512 MiB");
}

TEST_F(OpeningMods, NestingAndEntriesAreLimited) {
  Bytes nested = map_mod("MAP01");
  for (int depth = 0; depth < max_zip_nesting; ++depth) nested = make_zip({{"i", nested}});
  EXPECT_EQ(plan_for("z", nested), "doom2 z/i/i/i/i");
  EXPECT_MENTIONS(plan_for_zip({{"i", nested}}), "nested deeper than the limit of 4");

  std::vector<test::ZipEntry> entries;
  while (entries.size() < vfs::max_zip_entries / 2)
    entries.push_back({.path = std::to_string(entries.size()), .method = 0});
  EXPECT_MENTIONS(plan_for_zip({{"a", make_zip(entries)}, {"b", make_zip(entries)}}), "more entries than the limit");
}

TEST_F(OpeningMods, DamagedFilesGiveAPlanOrAnErrorThatNamesThem) {
  const std::vector<Bytes> files{map_mod("MAP01"), fake_demo(1, 1, "doom2.wad", {"x.wad"}),
                                 make_zip({{"a.deh", patch()}, {"b.zip", make_zip({{"a.wad", map_mod("MAP01")}})}})};
  std::mt19937 random(1);
  for (int round = 0; round < 600; ++round) {
    const std::string result = plan_for("sample", test::damaged(files[round % files.size()], random));
    EXPECT_TRUE(result.starts_with("doom2") || result.starts_with("sample")) << result;
  }
}

TEST_F(OpeningMods, DemosAreGatheredFromAnyDepthInOrderOfName) {
  write("runs/b/deep/RUN.LMP", fake_demo(1, 1));
  write("runs/C.dat", fake_demo(1, 1));
  write("runs/a.zip", make_zip({{"x.lmp", fake_demo(1, 1)}, {"x.txt", text_bytes("notes")}}));
  write("runs/damaged.lmp", "");
  write("runs/more.rar", "Rar!\x1a\x07");
  write("runs/cut.zip", "PK\3\4");
  write("runs/mods/mod.wad", map_mod("MAP01"));
  std::string names;
  for (const File& demo : gather_demos("runs", warn())) names += demo.name + ' ';
  EXPECT_EQ(names, "runs/a.zip/x.lmp runs/b/deep/RUN.LMP runs/C.dat runs/damaged.lmp ");
  EXPECT_MENTIONS(warnings, "more.rar: it is a RAR");
  EXPECT_MENTIONS(warnings, "cut.zip: the zip is truncated");
  EXPECT_EQ(gather_demos("runs/b/deep/run").front().name, "runs/b/deep/RUN.LMP");
  EXPECT_MENTIONS(test::data_error_from([] { gather_demos("runs/mods"); }), "holds no demos");
  EXPECT_MENTIONS(test::data_error_from([] { gather_demos("runs/mods/mod.wad"); }), "not a demo");
}

}  // namespace
}  // namespace mesquite::catalog
