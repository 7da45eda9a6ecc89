#include <algorithm>

#include "base/byte_writer.hpp"
#include "study/check/checking.hpp"
#include "support/heretic_files.hpp"
#include "support/hexen_maps.hpp"
#include "support/map_builder.hpp"
#include "support/quake_data.hpp"
#include "support/strife_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::test {
namespace {

using formats::doom::LineId;
using formats::doom::SectorId;
using formats::doom::SideId;

// Two rooms with an exit between them.
class DoomChecking : public Checking {
 protected:
  void SetUp() override {
    REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
    game = freedoom.name;
    rooms.between(hall, yard, {.special = 52});
    rooms.put(hall, MapBuilder::player_start);
  }

  std::filesystem::path written(const vfs::Wad& wad) const { return folder.write("castle.wad", wad.file().bytes); }
  vfs::Wad built() const { return with_nodes(rooms.wad()); }
  Lines found(const formats::doom::Map& map) { return found_in({written(with_nodes(wad_of(map)))}); }
  Lines kinds() { return kinds_in({written(built())}); }

  Lines found_with(const std::vector<vfs::Lump>& lumps) {
    return found_in({folder.write("art.wad", vfs::write_wad(lumps))});
  }
  Lines kinds_with_patch(const std::string& text) {
    return kinds_in(
        {written(built()), folder.write("castle.deh", bytes_of("Patch File for DeHackEd v3.0\n\n" + text))});
  }

  MapBuilder rooms;
  SectorId hall = rooms.add({});
  SectorId yard = rooms.add_east({});
  Bytes dot = ByteWriter().u16(1).u16(1).u32(0).u32(12).u8(0).u8(1).u8(0).u8(0).u8(0).u8(0xff).release();
};

TEST_F(DoomChecking, ASoundMapHasNoFindings) {
  EXPECT_EQ(kinds(), Lines{});
  EXPECT_EQ(checked.maps, 1U);
}

TEST_F(DoomChecking, NamesTheFileMapAndEntryOfAMissingTextureOrFlat) {
  formats::doom::Map map = rooms.geometry();
  map.sides[SideId(2)].middle = map.sides[SideId(3)].upper = "NOSUCH";
  map.sectors[yard].floor_flat = "NOFLAT";
  EXPECT_EQ(found(map),
            (Lines{"error missing-texture MAP01 SIDEDEFS entry 2", "error missing-flat MAP01 SECTORS entry 1"}));
  EXPECT_EQ(checked.findings.at(0).file, folder.path() / "castle.wad");
  EXPECT_EQ(message(), "there is no texture NOSUCH (and 1 more like it)");
}

TEST_F(DoomChecking, FindsBareWallsWhereTheyWouldShow) {
  rooms.between(yard, rooms.add_east({}), {.texture = "-"});
  EXPECT_EQ(kinds(), Lines{});
  rooms.between(SectorId(2), rooms.add_east({.floor = 8, .ceiling = 100}), {.texture = "-"});
  rooms.wall(hall, Compass::West, {.texture = "-"});
  EXPECT_EQ(kinds(), Lines(3, "warning missing-texture"));
}

TEST_F(DoomChecking, FindsATextureThatTheOriginalCannotShowOnAnOpening) {
  formats::doom::Map map = rooms.geometry();
  const auto opening = std::ranges::find(map.lines, 52, &formats::doom::Line::special);
  map.sides[opening->front].middle = "MIDGRATE";
  EXPECT_EQ(found(map), Lines{});
  map.sides[opening->front].middle = "SW1BRN1";
  ASSERT_EQ(found(map).size(), 1U);
  EXPECT_EQ(checked.findings[0].kind, "limit");
}

TEST_F(DoomChecking, AZippedModGivesTheSameFindings) {
  rooms.put(yard, 4321);
  const Lines plain = found_in({written(built())});
  const vfs::Wad wad = built();
  const Bytes zip = make_zip({{"CASTLE.WAD", {wad.file().bytes.begin(), wad.file().bytes.end()}}});
  EXPECT_EQ(plain, Lines{"error unknown-thing MAP01 THINGS entry 1"});
  EXPECT_EQ(found_in({folder.write("castle.zip", zip)}), plain);
}

TEST_F(DoomChecking, FindsAnIndexOutOfRange) {
  formats::doom::Map map = rooms.geometry();
  map.sides[SideId(1)].sector = SectorId(900);
  EXPECT_EQ(found_in({written(wad_of(map))}), Lines{"error unreadable MAP01 SIDEDEFS entry 1"});
}

TEST_F(DoomChecking, AMissingWallIsAnErrorAndASideInTheWrongSectorAWarning) {
  formats::doom::Map map = rooms.geometry();
  const auto& line = map.lines[LineId(0)];
  ASSERT_FALSE(line.back);
  formats::doom::Map astray = map;
  astray.sides[line.front].sector = yard;
  EXPECT_EQ(found(astray), (Lines{"warning unclosed MAP01 SECTORS entry 0", "warning unclosed MAP01 SECTORS entry 1"}));
  map.lines.erase(map.lines.begin());
  EXPECT_EQ(found(map), Lines{"error unclosed MAP01 SECTORS entry 0"});
}

TEST_F(DoomChecking, FindsLinesThatMakeNoSense) {
  rooms.wall(hall, Compass::West, {.special = 1});
  rooms.wall(hall, Compass::North, {.flags = formats::doom::LineFlag::TwoSided});
  EXPECT_EQ(kinds(), (Lines{"warning bad-line", "warning bad-line"}));
}

TEST_F(DoomChecking, FindsTagsThatLeadNowhere) {
  rooms.add_east({.tag = 4});
  rooms.wall(hall, Compass::West, {.special = 103, .tag = 4});
  rooms.wall(hall, Compass::North, {.special = 103, .tag = 7});
  rooms.wall(yard, Compass::South, {.special = 97, .tag = 4});
  EXPECT_EQ(kinds(), (Lines{"warning bad-tag", "warning bad-tag"}));
  rooms.put(SectorId(2), 14);
  EXPECT_EQ(kinds(), Lines{"warning bad-tag"});
  EXPECT_EQ(message(), "there is no sector with tag 7");
}

TEST_F(DoomChecking, EitherKindOfKeyOpensALock) {
  rooms.between(yard, rooms.add_east({.width = 16, .ceiling = 0}), {.special = 28});
  rooms.put(hall, 5);
  EXPECT_EQ(kinds(), Lines{"warning missing-key"});
  rooms.put(hall, 38);
  EXPECT_EQ(kinds(), Lines{});
}

TEST_F(DoomChecking, FindsNoStartAndNoExit) {
  MapBuilder bare;
  bare.add({});
  EXPECT_EQ(found(bare.geometry()), (Lines{"error no-start MAP01 THINGS", "warning no-exit MAP01"}));
}

TEST_F(DoomChecking, FindsAnExitToNoMap) {
  formats::doom::Map map = rooms.geometry();
  map.name = "MAP40";
  ASSERT_EQ(kinds_in({written(with_nodes(wad_of(map)))}), Lines{"error missing-map"});
  EXPECT_EQ(message(), "it leads to MAP41, and there is no such map");
}

TEST_F(DoomChecking, FindsUnknownSpecials) {
  rooms.add_east({.special = 19});
  rooms.wall(hall, Compass::West, {.special = 2000});
  const Lines lines = kinds();
  EXPECT_EQ(std::ranges::count(lines, "warning unknown-special"), 2);
}

TEST_F(DoomChecking, FindsTheOriginalsLimitsExceeded) {
  for (int count = 0; count < 64; ++count) rooms.wall(rooms.add_east({.width = 16}), Compass::North, {.special = 48});
  EXPECT_EQ(kinds(), Lines{});
  rooms.wall(hall, Compass::West, {.special = 48});
  EXPECT_EQ(kinds(), Lines{"warning limit"});
  EXPECT_EQ(message(), "65 scrolling walls, and the original's limit is 64");
}

TEST_F(DoomChecking, WarnsOfAMapWithNoNodes) {
  EXPECT_EQ(found_in({written(rooms.wad())}), (Lines{"warning irregular MAP01", "warning irregular MAP01"}));
}

TEST_F(DoomChecking, FindsLumpsThatDoNotParse) {
  const ByteSpan junk = bytes_of("This is no picture, sound or song. It only has the name of one.");
  EXPECT_EQ(found_with({{"STBAR", junk}, {"DSPISTOL", junk}, {"D_RUNNIN", junk}, {"README", junk}}),
            (Lines{"error unreadable DSPISTOL", "error unreadable STBAR", "error unreadable D_RUNNIN"}));
  EXPECT_EQ(found_with({{"S_START"}, {"TROOA1", junk}, {"S_END"}}), Lines{"error unreadable TROOA1"});
}

TEST_F(DoomChecking, FindsASpriteThatLacksSides) {
  EXPECT_EQ(found_with({{"S_START"}, {"BAR1C1", dot}, {"S_END"}}), Lines{"error missing-sprite BAR1C1"});
}

TEST_F(DoomChecking, FindsATextureThatLacksAPatch) {
  const Bytes names = ByteWriter().u32(1).name8("NOPATCH").release();
  ByteWriter textures;
  textures.u32(1).u32(8).name8("WALL").u32(0).u16(64).u16(64).u32(0).u16(2).append(Bytes(10)).u32(0).u16(5).u32(0);
  EXPECT_EQ(found_with({{"PNAMES", names}, {"TEXTURE1", textures.bytes()}}),
            (Lines{"error missing-texture texture WALL", "error bad-index texture WALL"}));
}

TEST_F(DoomChecking, FindsFaultsInAPatch) {
  EXPECT_EQ(kinds_with_patch("Thing 2\nHit points = 50\n"), Lines{});
  EXPECT_EQ(kinds_with_patch("Thing 2\nHit points = many\n"), Lines{"error bad-dehacked"});
  EXPECT_EQ(checked.findings.at(0).entry, "line 4");
  EXPECT_EQ(kinds_with_patch("Thing 2\nCharm = 5\n"), Lines{"warning bad-dehacked"});
}

TEST_F(DoomChecking, KnowsThingsAsAPatchHasLeftThem) {
  rooms.put(yard, 4321);
  EXPECT_EQ(kinds_with_patch("Thing 2\nID # = 4321\n"), Lines{});
  EXPECT_EQ(kinds_with_patch("Thing 2\nID # = 4321\n\nFrame 174\nSprite subnumber = 25\n"),
            (Lines{"warning missing-sprite", "error missing-sprite"}));
}

TEST_F(DoomChecking, ChecksOneMapAloneAndRefusesOneThatIsNotThere) {
  rooms.put(yard, 4321);
  EXPECT_EQ(found_in({written(built())}, {.map = "1"}).size(), 1U);
  EXPECT_THROW(found_in({written(built())}, {.map = "77"}), DataError);
}

TEST_F(Checking, DamagedMapsGiveFindingsAndNothingWorse) {
  game = folder.write("heretic.wad", heretic_stand_in().file().bytes);
  std::mt19937 random(10);
  std::size_t findings = 0;
  for (int round = 0; round < 60; ++round) {
    formats::doom::Map map = random_map(3, random);
    map.name = "E1M1";
    const vfs::Wad wad = with_damaged_lump(with_nodes(wad_of(map)), random);
    findings += found_in({folder.write("mod.wad", wad.file().bytes)}, {.threads = 1}).size();
  }
  EXPECT_GT(findings, 0U);
}

TEST_F(Checking, FindsAHereticThingWithNoPictureOrSound) {
  game = folder.write("heretic.wad", heretic_stand_in().file().bytes);
  MapBuilder map("E1M8");
  map.put(map.add({}), MapBuilder::player_start);
  map.put(SectorId(0), 66);
  const Lines lines = found_in({folder.write("mod.wad", with_nodes(map.wad()).file().bytes)});
  ASSERT_GE(lines.size(), 2U);
  EXPECT_EQ(lines[0], "error missing-sprite E1M8 THINGS entry 1");
  EXPECT_EQ(lines[1], "warning missing-sound E1M8 THINGS entry 1");
}

TEST_F(Checking, FindsWhereAStrifeExitLeadsAndDamagedDialogue) {
  game = folder.write("strife1.wad", strife_stand_in().file().bytes);
  MapBuilder map("MAP02");
  map.put(map.add({}), MapBuilder::player_start);
  map.wall(SectorId(0), Compass::East, {.special = 145, .tag = 701});
  const vfs::Wad wad = with_lump(with_nodes(map.wad()), "SCRIPT02", bytes_of("too short"));
  const Lines lines = kinds_in({folder.write("mod.wad", wad.file().bytes)});
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(checked.findings[0].entry, "SCRIPT02");
  EXPECT_EQ(lines[1], "error missing-map");
  EXPECT_EQ(message(1), "it leads to MAP07, and there is no such map");
}

TEST_F(Checking, FindsHexensMissingScriptsAndBadByteCode) {
  REQUIRE_UNPACKED_DATA(hexen, "hexen/hexendemo.wad");
  game = hexen;
  HexenMap map;
  const SectorId hall = map.add({});
  map.put(hall, MapBuilder::player_start);
  map.scripts = {{.number = 1, .code = {acs::LSpec2Direct, 11, 9, 16}}, {.number = 2, .code = {999}}};
  map.wall(hall, Compass::West, map.trigger(80, {1}));
  map.wall(hall, Compass::East, map.trigger(80, {3}));
  map.wall(hall, Compass::North, map.trigger(2, {4, 8, 64}));
  const Lines lines = kinds_in({folder.write("mod.wad", map.hexen_wad().file().bytes)});
  EXPECT_EQ(std::ranges::count(lines, "error bad-byte-code"), 1);
  EXPECT_EQ(std::ranges::count(lines, "warning missing-script"), 1);
  EXPECT_EQ(std::ranges::count(lines, "warning bad-tag"), 2);
}

TEST_F(Checking, FreedoomHasNoErrorOnAnyNumberOfThreads) {
  REQUIRE_INSTALLED_GAME(freedm, "freedm.wad");
  const Lines alone = found_in({freedm.name}, {.threads = 1});
  EXPECT_EQ(checked.maps, 32U);
  for (const std::string& line : alone) EXPECT_TRUE(line.starts_with("warning")) << line;
  EXPECT_EQ(found_in({freedm.name}, {.threads = 4}), alone);
}

}  // namespace
}  // namespace mesquite::test
