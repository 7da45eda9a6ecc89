#include <algorithm>

#include "study/check/checking.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_data.hpp"
#include "support/quake3_game.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake_data.hpp"
#include "support/quake_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::test {
namespace {

class QuakeChecking : public Checking {
 protected:
  void SetUp() override {
    REQUIRE_QUAKEC_COMPILER();
    game = folder.write("id1/pak0.pak", make_pak(quake_game(compile_quakec(R"(
      void() trial = {};
      void() trigger_changelevel = {};
      void() trigger_teleport = {};
      void() func_door = {};
      void() item_key1 = {};
      void() misc_statue = { precache_model("progs/statue.mdl"); };
      void() misc_bell = { precache_sound("bell.wav"); };
      void(string reason) objerror = #11;
      void() misc_dud = { objerror("no powder"); };
      void() misc_bomb = { error("no fuse"); };)"))));
  }

  Lines found_in_mod(const NamedFiles& files) { return found_in({folder.write("mod/pak0.pak", make_pak(files))}); }
  // They are entities 5 and onwards.
  Lines found_with(std::string_view entities) {
    return found_in_mod({{"maps/keep.bsp", quake_map(quake_entities("start", entities))}});
  }
};

TEST_F(QuakeChecking, ASoundMapHasNoFindings) {
  EXPECT_EQ(found_with(""), Lines{});
  EXPECT_EQ(checked.maps, 1U);
}

TEST_F(QuakeChecking, TheProgramDecidesWhatClassesThereAre) {
  EXPECT_EQ(found_with(R"({ "classname" "monster_army" })"),
            Lines{"warning unknown-thing keep entity 5 (monster_army)"});
}

TEST_F(QuakeChecking, FindsWhatTheProgramAsksForAndIsNotThere) {
  EXPECT_EQ(found_with(R"({ "classname" "misc_statue" })"), Lines{"error missing-model keep"});
  EXPECT_TRUE(message().starts_with("progs/statue.mdl: there is no such file"));
  EXPECT_EQ(found_with(R"({ "classname" "misc_bell" })"), Lines{"warning missing-sound keep"});
  EXPECT_EQ(message(), "there is no sound/bell.wav");
}

TEST_F(QuakeChecking, FindsAProgramThatStops) {
  const Lines lines = found_with(R"({ "classname" "misc_bomb" })");
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_TRUE(lines[0].starts_with("error fails-to-start keep")) << lines[0];
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "no fuse", message());
  EXPECT_EQ(found_with(R"({ "classname" "misc_dud" })"), Lines{"error bad-entity keep"});
}

TEST_F(QuakeChecking, FindsBadReferences) {
  EXPECT_EQ(found_with(R"({ "classname" "func_door" "target" "a" } { "classname" "func_door" "targetname" "a" })"),
            Lines{});
  EXPECT_EQ(found_with(R"({ "classname" "func_door" "target" "a" })"),
            Lines{"warning bad-target keep entity 5 (func_door)"});
  EXPECT_EQ(found_with(R"({ "classname" "trigger_teleport" "target" "a" })"),
            Lines{"error bad-target keep entity 5 (trigger_teleport)"});
  EXPECT_EQ(found_with(R"({ "classname" "func_door" "model" "*9" })"),
            Lines{"error bad-index keep entity 5 (func_door)"});
  EXPECT_EQ(found_with(R"({ "classname" "trigger_changelevel" "map" "e9m9" })"),
            Lines{"error missing-map keep entity 5 (trigger_changelevel)"});
}

TEST_F(QuakeChecking, FindsALockWithNoKey) {
  const std::string door = R"({ "classname" "func_door" "spawnflags" "16" })";
  EXPECT_EQ(found_with(door), Lines{"warning missing-key keep entity 5 (func_door)"});
  EXPECT_EQ(found_with(door + R"({ "classname" "item_key1" })"), Lines{});
}

TEST_F(QuakeChecking, FindsNoStartAndAFormatThatTheOriginalLacks) {
  EXPECT_EQ(found_in_mod({{"maps/keep.bsp", quake_map(R"({ "classname" "worldspawn" })", true)}}),
            (Lines{"warning limit keep", "error no-start keep"}));
}

TEST_F(QuakeChecking, FindsTooManyEntities) {
  std::string doors;
  for (int count = 0; count < 600; ++count) doors += R"({ "classname" "func_door" })";
  EXPECT_EQ(found_with(doors), Lines{"warning limit keep"});
}

TEST_F(QuakeChecking, FindsFilesThatDoNotParse) {
  Bytes mesh = quake_mesh();
  mesh.resize(90);
  Bytes map = quake_map(quake_entities("start"));
  map.resize(200);
  const Lines lines =
      found_in_mod({{"progs/ogre.mdl", mesh}, {"sound/a.wav", text_bytes("RIFF")}, {"maps/keep.bsp", map}});
  ASSERT_EQ(lines.size(), 3U);
  for (const std::string& line : lines) EXPECT_TRUE(line.starts_with("error unreadable")) << line;
  EXPECT_TRUE(checked.findings[0].file.ends_with("mod/pak0.pak/progs/ogre.mdl")) << checked.findings[0].file;
}

TEST_F(Checking, AProgramNeedsNoGame) {
  Bytes progs = idle_progs();
  EXPECT_EQ(kinds_in({folder.write("progs.dat", progs)}), Lines{});
  progs[68] = 250;  // The opcode of its one statement.
  EXPECT_EQ(kinds_in({folder.write("progs.dat", progs)}), Lines{"error bad-byte-code"});
}

TEST_F(Checking, FindsQuake2sMissingTexturesSkinsAndMaps) {
  NamedFiles art = quake2_art();
  art["game.so"] = text_bytes("\177ELF");
  game = folder.write("other/baseq2/pak0.pak", make_pak(art));
  Quake2Plan plan{.brushes = {{.box = {{0, 0, 0}, {32, 32, 32}}, .texture = "gone"}}};
  plan.entities += R"({ "classname" "target_changelevel" "map" "end.cin+*base9$back" })";
  const NamedFiles mod{{"maps/keep.bsp", quake2_map(plan)}, {"models/a/tris.md2", quake2_mesh({"models/gone.pcx"})}};
  Lines lines = kinds_in({folder.write("mod/pak0.pak", make_pak(mod))});
  lines.resize(3);  // What follows depends on whether a library of rules is installed.
  EXPECT_EQ(lines, (Lines{"warning missing-texture", "error missing-texture", "error missing-map"}));
  EXPECT_EQ(message(2), "it leads to base9, and there is no such map");
}

TEST_F(Checking, Quake2sRulesDecideWhatItsMapsNeed) {
  REQUIRE_UNPACKED_DATA(demo, "quake2/baseq2");
  if (!std::filesystem::exists("/usr/lib/yamagi-quake2/baseq2/game.so"))
    GTEST_SKIP() << "yamagi-quake2 is not installed";
  game = demo;
  Quake2Plan plan;
  plan.entities = R"({ "classname" "worldspawn" } { "classname" "info_player_start" }
                     { "classname" "monster_teapot" } { "classname" "target_speaker" "noise" "world/gone" }
                      { "classname" "monster_gladiator" "origin" "200 0 32" })";
  const Lines lines = found_in({folder.write("keep.bsp", quake2_map(plan))});
  for (const char* line : {"warning unknown-thing keep entity 2 (monster_teapot)", "error missing-model keep",
                           "warning missing-sound keep entity 3 (target_speaker)"})
    EXPECT_GT(std::ranges::count(lines, line), 0) << line;
}

class Quake3Checking : public Checking {
 protected:
  void SetUp() override { game = folder.write("baseq3/pak0.pk3", make_zip(quake3_game())); }

  Lines kinds_with(std::string_view script, std::vector<ZipEntry> more = {}) {
    more.push_back({"maps/keep.bsp", map.bytes()});
    more.push_back({"scripts/keep.shader", text_bytes(script)});
    return kinds_in({folder.write("keep.pk3", make_zip(more))});
  }

  Quake3Map map{.entities = R"({ "classname" "worldspawn" } { "classname" "info_player_deathmatch" })",
                .models = {{.brushes = {{{{-64, -64, -16}, {64, 64, 0}}}}}}};
  std::string plain = "textures/test/wall\n{\n{\nmap $whiteimage\n}\n}\n";
};

TEST_F(Quake3Checking, FindsMissingShadersAndTheirPictures) {
  EXPECT_EQ(kinds_with(plain), Lines{});
  EXPECT_EQ(kinds_with(""), Lines{"error missing-shader"});
  EXPECT_EQ(kinds_with("textures/test/wall\n{\n{\nmap textures/gone.tga\n}\n}\n"), Lines{"error missing-texture"});
  EXPECT_EQ(kinds_with(plain + "other\n{\n{\n"), Lines{"warning bad-shader"});
}

TEST_F(Quake3Checking, FindsAMapThatLeaked) {
  map.partitions.resize(7, map.partitions.front());
  Bytes leaky = map.bytes();
  std::fill_n(leaky.begin() + 140, 4, 0);  // The size of its visibility.
  EXPECT_EQ(kinds_with(plain, {{"maps/leaky.bsp", leaky}}), Lines{"warning unclosed"});
}

TEST_F(Quake3Checking, FindsMissingSoundsAndModels) {
  map.entities +=
      R"({ "classname" "target_speaker" "noise" "sound/gone.wav" } { "classname" "x" "model2" "gone.md3" })";
  EXPECT_EQ(kinds_with(plain), (Lines{"warning missing-sound", "error missing-model"}));
}

TEST_F(Quake3Checking, FindsFilesThatDoNotParse) {
  EXPECT_EQ(kinds_with(plain, {{"models/a.md3", text_bytes("IDP3")}, {"maps/keep.aas", text_bytes("EAAS")}}),
            (Lines{"error unreadable", "error unreadable"}));
  EXPECT_EQ(kinds_with(plain, {{"vm/ui.qvm", text_bytes("junk")}}), Lines{"error bad-byte-code"});
  EXPECT_EQ(kinds_with(plain, {{"vm/ui.qvm", text_bytes("NTVE")}}), Lines{});
}

TEST_F(Quake3Checking, OpenArenasRulesDecideWhatClassesThereAre) {
  REQUIRE_OPEN_ARENA();
  game = open_arena_folder;
  map.entities += R"( { "classname" "weapon_teapot" })";
  EXPECT_EQ(kinds_with(plain), Lines{"warning unknown-thing"});
}

}  // namespace
}  // namespace mesquite::test
