#include <algorithm>
#include <optional>

#include <gtest/gtest.h>

#include "formats/doom/nodes/plane.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "support/map_builder.hpp"
#include "support/map_probe.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::doom {
namespace {

using testing::IsSubstring;

void fail_on_warning(const std::string& warning) { ADD_FAILURE() << warning; }

Map stored(const Map& drawn) { return read_map(test::with_nodes(test::wad_of(drawn)).lumps(), fail_on_warning); }
Map built_at_load(const Map& drawn) { return read_map(test::wad_of(drawn).lumps(), ignore_warning); }

void expect_points_in_their_sectors(const Map& map, std::size_t count, std::mt19937& random) {
  const std::vector<test::Probe> probes = test::probe_map(map, count, random);
  ASSERT_EQ(probes.size(), count) << map.where;
  for (const auto& [point, sector] : probes) {
    ASSERT_EQ(map.subsectors[subsector_at(map, point)].sector.index, sector.index)
        << map.where << " at " << point.x.to_double() << ", " << point.y.to_double();
  }
}

bool is_rejected(const Map& map, SectorId from, SectorId to) {
  const std::size_t bit = from.index * map.sectors.size() + to.index;
  return bit / 8 < map.reject.size() && (map.reject[bit / 8] >> bit % 8 & 1) != 0;
}

bool is_wall_between(const Map& map, Vector a, Vector b) {
  const Plane sight = Plane::through(a, b);
  return std::ranges::any_of(map.lines, [&](const Line& line) {
    const Plane wall = plane_of(map, line);
    return !line.back && wall.height_of(a) * wall.height_of(b) <= 0 &&
           sight.height_of(wall.at(0)) * sight.height_of(wall.at(1)) <= 0;
  });
}

void expect_sight_is_never_rejected(const Map& map, std::size_t count, std::mt19937& random) {
  const std::vector<test::Probe> probes = test::probe_map(map, count, random);
  for (const test::Probe& a : probes) {
    for (const test::Probe& b : probes) {
      ASSERT_TRUE(!is_rejected(map, a.sector, b.sector) || is_wall_between(map, to_vector(a.point), to_vector(b.point)))
          << map.where << ": sectors " << a.sector.index << " and " << b.sector.index;
    }
  }
}

void check_game(std::string_view name, std::size_t points, bool with_reject) {
  REQUIRE_INSTALLED_GAME(file, name);
  const vfs::Wad wad(File::holding(file.name, rebuild_nodes(vfs::Wad(file), fail_on_warning, {with_reject}).bytes));
  std::mt19937 random(1);
  for (const Name8 marker : map_names(wad)) {
    const Map map = read_map({wad.find(marker), std::to_address(wad.lumps().end())}, fail_on_warning);
    expect_points_in_their_sectors(map, points, random);
    if (with_reject) expect_sight_is_never_rejected(map, 400, random);
  }
}

TEST(NodeBuilder, PointsFallInTheRightSectorOnFreedoomsMaps) { check_game("freedoom2.wad", 200, false); }

// Takes a minute. docs/maps.md has the command.
TEST(NodeBuilder, DISABLED_PointsAndSightAreRightOnEveryFreedoomMap) {
  for (const auto* name : {"freedoom1.wad", "freedoom2.wad", "freedm.wad"}) check_game(name, 10'000, true);
}

TEST(NodeBuilder, PointsAndSightAreRightOnRandomMaps) {
  std::mt19937 random(2);
  for (int round = 0; round < 40; ++round) {
    const Map drawn = test::random_map(1 + round % 10, random);
    expect_points_in_their_sectors(built_at_load(drawn), 300, random);
    const Map map = stored(drawn);
    expect_points_in_their_sectors(map, 300, random);
    expect_sight_is_never_rejected(map, 100, random);
  }
}

TEST(NodeBuilder, SegsCoverEachSideOnceAndBoundConvexLeaves) {
  std::mt19937 random(3);
  const Map map = built_at_load(test::random_map(12, random));
  IdVector<SideId, double> covered(map.sides.size());
  for (const Subsector& leaf : map.subsectors) {
    const auto segs = std::span(map.segs).subspan(leaf.first_seg, leaf.seg_count);
    for (const Seg& seg : segs) {
      covered[seg.side] += length(to_vector(map.vertices[seg.to]) - to_vector(map.vertices[seg.from]));
      EXPECT_EQ(seg.front, leaf.sector);
      const Plane line = plane_of(map, map.lines[seg.line]);
      const double inwards = (seg.side == map.lines[seg.line].front ? 1 : -1) / length(line.direction);
      for (const Seg& other : segs) EXPECT_GT(line.height_of(to_vector(map.vertices[other.from])) * inwards, -0.001);
    }
  }
  for (const Line& line : map.lines) {
    EXPECT_NEAR(covered[line.front], length(plane_of(map, line).direction), 0.001);
    EXPECT_NEAR(covered[line.back ? line.back : line.front], covered[line.front], 0.001);
  }
}

TEST(NodeBuilder, EveryPointOfALineIsInABlockThatListsIt) {
  std::mt19937 random(4);
  const Map map = stored(test::random_map(10, random));
  const Blockmap& blockmap = map.blockmap;
  for (const Line& line : map.lines) {
    for (int step = 0; step <= 64; ++step) {
      const Point at = to_point(plane_of(map, line).at(step / 64.0)) - blockmap.origin;
      const Blockmap::Cell cell = blockmap.cells.at(at.y.to_int() / 128 * blockmap.columns + at.x.to_int() / 128);
      const auto listed = std::span(blockmap.lines).subspan(cell.first, cell.count);
      ASSERT_NE(std::ranges::find(listed, map.lines.id_of(line)), listed.end());
    }
  }
}

TEST(NodeBuilder, TheEndsOfAHairpinAreHiddenButAShutDoorHidesNothing) {
  test::MapBuilder builder;
  const SectorId first = builder.add({.depth = 64});
  builder.add_east({.width = 16, .depth = 64, .ceiling = 0});
  const SectorId bend = builder.add_east({.width = 64, .depth = 512});
  const SectorId last = builder.add({.y = 448, .width = 272, .depth = 64});
  const Map map = stored(builder.geometry());
  EXPECT_FALSE(is_rejected(map, first, bend));
  EXPECT_TRUE(is_rejected(map, first, last));
  EXPECT_TRUE(is_rejected(map, last, first));
}

TEST(NodeBuilder, AMapTooLargeForTheClassicFormatGetsExtendedNodes) {
  std::mt19937 random(5);
  const RebuiltWad rebuilt = rebuild_nodes(test::wad_of(test::random_map(100, random)), ignore_warning, {false});
  EXPECT_FALSE(rebuilt.maps.at(0).classic);
  const vfs::Wad wad(File::holding("large.wad", rebuilt.bytes));
  EXPECT_TRUE(as_text(wad.find("NODES")->bytes).starts_with("XNOD"));
  const Map map = read_map(wad.lumps(), ignore_warning);
  EXPECT_EQ(map.segs.size(), rebuilt.maps[0].segs);
  expect_points_in_their_sectors(map, 300, random);
}

TEST(NodeBuilder, AFirstNodeThatSpellsASignatureIsStoredInTheExtendedFormat) {
  for (const char letter : {'X', 'Z'}) {
    std::mt19937 random(5);
    Map drawn = test::random_map(3, random);
    const Point spelling{Fixed::from_int(letter | 'N' << 8), Fixed::from_int('O' | 'D' << 8)};
    const Point shift = spelling - stored(drawn).nodes.begin()->origin;
    for (Point& vertex : drawn.vertices) vertex = vertex + shift;
    const Map map = stored(drawn);
    EXPECT_EQ(map.nodes.begin()->origin, spelling);
    expect_points_in_their_sectors(map, 100, random);
  }
}

TEST(NodeBuilder, OtherLumpsAreKeptButStaleGlNodesAreNot) {
  std::mt19937 random(6);
  vfs::Wad wad = test::wad_of(test::random_map(3, random));
  for (const Name8 name : {"GL_MAP01", "GL_NODES", "D_RUNNIN", "MAP02", "TEXTMAP", "ENDMAP"})
    wad = test::with_lump(wad, name, bytes_of("kept"));
  std::string warning;
  const vfs::Wad rebuilt(File::holding("", rebuild_nodes(wad, [&](const auto& text) { warning = text; }).bytes));
  std::string names;
  for (const vfs::Lump& lump : rebuilt.lumps()) names += std::string(lump.name.text()) + ' ';
  EXPECT_EQ(
      names,
      "MAP01 THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP D_RUNNIN MAP02 TEXTMAP "
      "ENDMAP ");
  EXPECT_EQ(as_text(rebuilt.find("D_RUNNIN")->bytes), "kept");
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP02: it is a UDMF", warning);
}

TEST(NodeBuilder, BuildingTwiceChangesNothing) {
  std::mt19937 random(7);
  const vfs::Wad once = test::with_nodes(test::wad_of(test::random_map(8, random)));
  EXPECT_TRUE(std::ranges::equal(test::with_nodes(once).file().bytes, once.file().bytes));
}

TEST(NodeBuilder, ATangleOfCrossingLinesIsRefused) {
  std::mt19937 random(8);
  Map map = test::random_map(40, random);
  for (Point& vertex : map.vertices) vertex = {Fixed::from_int(random() % 4096), Fixed::from_int(random() % 4096)};
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP01: it is too intricate", test::data_error_from([&] { built_at_load(map); }));
}

TEST(NodeBuilder, DamagedGeometryGivesAnErrorOrAMapThatLoads) {
  std::mt19937 random(9);
  const vfs::Wad whole = test::wad_of(test::random_map(4, random));
  int built = 0;
  for (int round = 0; round < 500; ++round) {
    std::optional<vfs::Wad> wad;
    test::data_error_from([&] { wad = test::with_nodes(test::with_damaged_lump(whole, random)); });
    if (!wad) continue;
    ++built;
    ASSERT_EQ(test::data_error_from([&] { read_map(wad->lumps(), ignore_warning); }), "") << "round " << round;
  }
  EXPECT_GT(built, 250);
}

}  // namespace
}  // namespace mesquite::formats::doom
