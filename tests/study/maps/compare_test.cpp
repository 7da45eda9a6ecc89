#include "study/maps/compare.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/hexen_maps.hpp"
#include "support/map_builder.hpp"
#include "support/quake2_files.hpp"
#include "support/quake3_maps.hpp"
#include "support/quake_files.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;
using Changes = std::vector<std::string>;

Changes told(const std::vector<Difference>& differences) {
  Changes lines;
  for (const auto& [change, kind, name, detail] : differences)
    lines.push_back(fmt::format("{} {} {} [{}]", name_of(change), kind, name, detail));
  return lines;
}

Changes between_maps(const Bytes& before, const Bytes& after) {
  return told(compare_maps(Entry(File::holding("a.bsp", before)), Entry(File::holding("b.bsp", after))));
}

// Every table backwards, as an editor might leave it.
doom::Map renumbered(doom::Map map) {
  const auto flip = []<class Key>(Key& id, std::size_t count) { id = id ? Key(count - 1 - id.index) : id; };
  for (doom::Line& line : map.lines) {
    for (doom::VertexId* end : {&line.from, &line.to}) flip(*end, map.vertices.size());
    for (doom::SideId* side : {&line.front, &line.back}) flip(*side, map.sides.size());
  }
  for (doom::Side& side : map.sides) flip(side.sector, map.sectors.size());
  [](auto&... tables) { (std::ranges::reverse(tables), ...); }(map.things, map.vertices, map.lines, map.sides,
                                                               map.sectors);
  return map;
}

TEST(MapComparison, RenumberingIsNoChangeAndHidesNone) {
  std::mt19937 random(3);
  for (int round = 0; round < 20; ++round) {
    const doom::Map map = test::random_map(4, random);
    doom::Map other = renumbered(map);
    EXPECT_EQ(told(compare_maps(map, other)), Changes{});
    other.sectors[other.sides[other.lines.front().front].sector].light = 999;
    const std::vector<Difference> differences = compare_maps(map, other);
    ASSERT_EQ(differences.size(), 1U);
    EXPECT_TRUE(differences[0].detail.ends_with("-> 999"));
  }
}

TEST(MapComparison, ThingsAreMovedChangedAddedOrRemoved) {
  doom::Map before{.things = {{0, 0, 0, 3001}, {500, 0, 0, 3001}, {9, 9, 0, 2001}, {7, 7, 0, 5}}};
  doom::Map after{.things = {{508, 0, 0, 3001}, {8, 0, 0, 3001}, {9, 9, 0, 82}, {1, 2, 0, 13}}};
  EXPECT_EQ(told(compare_maps(before, after)),
            (Changes{"changed thing 0: type 3001 at 0 0 [place: 0 0 -> 8 0]",
                     "changed thing 1: type 3001 at 500 0 [place: 500 0 -> 508 0]",
                     "changed thing 2: type 2001 at 9 9 [type: 2001 -> 82]", "removed thing 3: type 5 at 7 7 []",
                     "added thing 3: type 13 at 1 2 []"}));
}

TEST(MapComparison, ADraggedCornerChangesItsLinesAndTheirSector) {
  test::MapBuilder rooms;
  rooms.add({});
  doom::Map after = rooms.geometry();
  after.vertices.back().x += 8_fx;
  const Changes changes = told(compare_maps(rooms.geometry(), after));
  ASSERT_EQ(changes.size(), 3U);
  EXPECT_TRUE(changes[0].starts_with("changed line") && changes[1].starts_with("changed line"));
  EXPECT_TRUE(changes[2].starts_with("changed sector"));
}

TEST(MapComparison, TellsOfTexturesNewToAMap) {
  test::MapBuilder rooms;
  rooms.add({});
  doom::Map after = rooms.geometry();
  after.sides.front().middle = "BRICK1";
  const std::vector<Difference> differences = compare_maps(rooms.geometry(), after);
  ASSERT_EQ(differences.size(), 2U);
  EXPECT_EQ(differences[0].detail, "front middle: STARTAN3 -> BRICK1");
  EXPECT_EQ(told(differences)[1], "added texture BRICK1 []");
}

TEST(MapComparison, NewNodesAreNoChangeButANewScriptIs) {
  const auto map_in = [](const vfs::Wad& wad) { return require_entry(Entry(wad.file()), "MAP01"); };
  test::HexenMap rooms;
  rooms.add({});
  EXPECT_EQ(told(compare_maps(map_in(rooms.wad()), map_in(test::with_nodes(rooms.wad())))), Changes{});
  const vfs::Wad before = rooms.hexen_wad();
  rooms.scripts = {{.number = 4}};
  const std::vector<Difference> differences = compare_maps(map_in(before), map_in(rooms.hexen_wad()));
  ASSERT_EQ(differences.size(), 1U);
  EXPECT_EQ(differences[0].change, Difference::Change::Added);
}

TEST(MapComparison, WolfensteinHasTilesAndThings) {
  EXPECT_EQ(told(compare_maps(test::wolf_map({"####", "#P.#"}), test::wolf_map({"####", "#.PL"}))),
            (Changes{"changed thing object 20 at 1 1 [place: 1 1 -> 2 1]", "changed tile 3 1 [code: 1 -> 21]"}));
}

TEST(MapComparison, EntitiesAreMatchedInAnyOrder) {
  const std::string world = R"({"classname" "worldspawn"})";
  const std::string light = R"({"classname" "light" "origin" "1 2 3"})";
  const std::string door = R"({"classname" "func_door" "model" "*1"})";
  const Bytes before = test::quake_map(world + light + door);
  EXPECT_EQ(between_maps(before, test::quake_map(world + door + light)), Changes{});
  EXPECT_EQ(
      between_maps(before, test::quake_map(world + door + R"({"classname" "light" "origin" "1 2 9" "style" "4"})")),
      Changes{"changed entity 1: light at 1 2 3 [origin: 1 2 3 -> 1 2 9; style: (none) -> 4]"});
}

TEST(MapComparison, RenumberedModelsAreNoChange) {
  const auto with_doors = [](float first, float second, int fast) {
    test::Quake2Plan plan{.models = {{{{first, 0, 0}, {first + 8, 8, 8}}}, {{{second, 0, 0}, {second + 8, 8, 8}}}}};
    plan.entities +=
        fmt::format(R"({{"classname" "a" "model" "*{}"}} {{"classname" "b" "model" "*{}"}})", fast, 3 - fast);
    return test::quake2_map(plan);
  };
  EXPECT_EQ(between_maps(with_doors(0, 64, 1), with_doors(64, 0, 2)), Changes{});
  EXPECT_EQ(between_maps(with_doors(0, 64, 1), with_doors(0, 64, 2)).size(), 2U);
}

TEST(MapComparison, FacesAreCountedByTexture) {
  test::Quake3Map map = test::quake3_room();
  const Bytes before = map.bytes();
  map.models.front().brushes.push_back({{{0, 0, 0}, {8, 16, 32}}});
  const Changes changes = between_maps(before, map.bytes());
  ASSERT_EQ(changes.size(), 2U);
  EXPECT_EQ(changes[0], "added faces textures/test/wall [12 faces within 0 0 0 to 8 16 32]");
  EXPECT_TRUE(changes[1].starts_with("changed table collision"));
}

}  // namespace
}  // namespace mesquite::study
