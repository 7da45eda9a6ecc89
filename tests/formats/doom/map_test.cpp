#include "formats/doom/map.hpp"

#include <algorithm>
#include <tuple>

#include <gtest/gtest.h>
#include <zlib.h>

#include "base/byte_reader.hpp"
#include "base/byte_writer.hpp"
#include "formats/doom/map_dialect.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::doom {
namespace {

using test::with_lump;
using testing::IsSubstring;

class ReadingMaps : public testing::Test {
 protected:
  Map read(const vfs::Wad& from) {
    warnings.clear();
    return read_map(from.lumps(), [&](const std::string& warning) { warnings += warning + '\n'; });
  }
  std::string error_from(const vfs::Wad& from) {
    return test::data_error_from([&] { read(from); });
  }
  Bytes lump(Name8 name) const { return {wad.find(name)->bytes.begin(), wad.find(name)->bytes.end()}; }
  vfs::Wad with_word(Name8 name, std::size_t offset, unsigned value) const {
    Bytes bytes = lump(name);
    bytes.at(offset) = value;
    bytes.at(offset + 1) = value >> 8;
    return with_lump(wad, name, bytes);
  }

  // The tree in the other formats, converted from the classic lumps by their specifications.
  Bytes wide_nodes() const;
  Bytes extended_tables() const;
  vfs::Wad extended() const {
    return with_lump(wad, "NODES", ByteWriter().append(bytes_of("XNOD")).append(extended_tables()).bytes());
  }
  vfs::Wad compressed(ByteSpan tables) const;
  vfs::Wad deep() const;

  std::mt19937 random{1};
  Map drawn = test::random_map(4, random);
  vfs::Wad wad = test::with_nodes(test::wad_of(drawn));
  std::string warnings;
};

Bytes ReadingMaps::wide_nodes() const {
  ByteWriter out;
  for (ByteReader in(wad.find("NODES")->bytes, ""); !in.at_end();) {
    out.append(in.take(24));
    for (const unsigned child : {in.u16(), in.u16()}) out.u32((child & 0x8000) << 16 | (child & 0x7fff));
  }
  return out.release();
}

Bytes ReadingMaps::extended_tables() const {
  const Map map = read_map(wad.lumps(), ignore_warning);
  const std::size_t kept = drawn.vertices.size();
  ByteWriter out;
  out.u32(kept).u32(map.vertices.size() - kept);
  for (const Point vertex : std::span(map.vertices).subspan(kept)) out.u32(vertex.x.raw).u32(vertex.y.raw);
  out.u32(map.subsectors.size());
  for (const Subsector& subsector : map.subsectors) out.u32(subsector.seg_count);
  out.u32(map.segs.size());
  for (const Seg& seg : map.segs)
    out.u32(seg.from.index).u32(seg.to.index).u16(seg.line.index).u8(int{seg.side == map.lines[seg.line].back});
  return out.u32(map.nodes.size()).append(wide_nodes()).release();
}

vfs::Wad ReadingMaps::compressed(ByteSpan tables) const {
  uLongf size = compressBound(tables.size());
  Bytes packed(size);
  compress2(packed.data(), &size, tables.data(), tables.size(), Z_BEST_SPEED);
  return with_lump(wad, "NODES", ByteWriter().append(bytes_of("ZNOD")).append(ByteSpan(packed).first(size)).bytes());
}

vfs::Wad ReadingMaps::deep() const {
  ByteWriter segs;
  for (ByteReader in(wad.find("SEGS")->bytes, ""); !in.at_end();) segs.u32(in.u16()).u32(in.u16()).append(in.take(8));
  ByteWriter subsectors;
  for (ByteReader in(wad.find("SSECTORS")->bytes, ""); !in.at_end();) subsectors.u16(in.u16()).u32(in.u16());
  const Bytes nodes = ByteWriter().append(bytes_of("xNd4")).u32(0).append(wide_nodes()).release();
  return with_lump(with_lump(with_lump(wad, "SEGS", segs.bytes()), "SSECTORS", subsectors.bytes()), "NODES", nodes);
}

// Every seg in drawing order, under the partitions that lead to it.
void describe_tree(const Map& map, NodeChild child, std::vector<int>& numbers) {
  if (child.is_leaf()) {
    const Subsector& leaf = map.subsectors[child.subsector()];
    for (const Seg& seg : std::span(map.segs).subspan(leaf.first_seg, leaf.seg_count)) {
      numbers.insert(numbers.end(), {map.vertices[seg.from].x.raw, map.vertices[seg.to].y.raw,
                                     static_cast<int>(seg.side.index), static_cast<int>(seg.angle.raw)});
    }
    return;
  }
  const Node& node = map.nodes[child.node()];
  numbers.insert(numbers.end(), {node.origin.x.raw, node.direction.y.raw, node.bounds[1].left.raw});
  for (const NodeChild next : node.children) describe_tree(map, next, numbers);
}

std::vector<int> tree_of(const Map& map) {
  std::vector<int> numbers;
  describe_tree(map, map.root(), numbers);
  return numbers;
}

// What map.hpp promises to those who use a map without checking.
bool every_index_is_valid(const Map& map) {
  bool valid = map.blockmap.cells.size() == static_cast<std::size_t>(map.blockmap.columns) * map.blockmap.rows;
  for (const Side& side : map.sides) valid &= map.sectors.holds(side.sector);
  for (const Line& line : map.lines) {
    valid &= map.vertices.holds(line.from) && map.vertices.holds(line.to) && map.sides.holds(line.front) &&
             (!line.back || map.sides.holds(line.back));
  }
  for (const Seg& seg : map.segs) {
    valid &= map.vertices.holds(seg.from) && map.vertices.holds(seg.to) && map.lines.holds(seg.line) &&
             map.sides.holds(seg.side) && map.sectors.holds(seg.front) && (!seg.back || map.sectors.holds(seg.back));
  }
  for (const Subsector& leaf : map.subsectors)
    valid &= leaf.seg_count > 0 && leaf.first_seg + leaf.seg_count <= map.segs.size() && map.sectors.holds(leaf.sector);
  for (const Node& node : map.nodes)
    for (const NodeChild child : node.children)
      valid &= child.is_leaf() ? map.subsectors.holds(child.subsector()) : child.node() < map.nodes.size();
  for (const Blockmap::Cell& cell : map.blockmap.cells) valid &= cell.first + cell.count <= map.blockmap.lines.size();
  for (const LineId line : map.blockmap.lines) valid &= map.lines.holds(line);
  return valid;
}

TEST_F(ReadingMaps, EveryFreedoomMapLoadsWithoutAWarning) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const vfs::Wad game(file);
  ASSERT_EQ(map_names(game).size(), 32);
  for (const Name8 name : map_names(game)) {
    const std::span lumps(game.find(name), std::to_address(game.lumps().end()));
    EXPECT_TRUE(every_index_is_valid(read_map(lumps, [](const std::string& warning) { ADD_FAILURE() << warning; })));
    EXPECT_LT(dialect_of(MapLumps(lumps)).reliance, Reliance::Needed) << name.text();
  }
}

TEST_F(ReadingMaps, AllFourNodeFormatsGiveTheSameTree) {
  const Map classic = read(wad);
  ASSERT_GT(classic.vertices.size(), drawn.vertices.size());
  for (const vfs::Wad& other : {extended(), compressed(extended_tables()), deep()}) {
    EXPECT_EQ(tree_of(read(other)), tree_of(classic));
    EXPECT_EQ(warnings, "");
  }
}

TEST_F(ReadingMaps, AnErrorNamesFileMapEntryCauseAndRemedy) {
  EXPECT_EQ(error_from(with_word("SIDEDEFS", 2 * 30 + 28, 900)),
            "test.wad: MAP01 SIDEDEFS entry 2: sector 900, but the map has " + std::to_string(drawn.sectors.size()) +
                ". Re-save it in a map editor.");
}

TEST_F(ReadingMaps, EachKindOfIndexIsChecked) {
  const std::vector<std::tuple<Name8, std::size_t, unsigned, std::string>> faults{
      {"LINEDEFS", 14 + 2, 900, "LINEDEFS entry 1: vertex 900"},
      {"LINEDEFS", 12, 900, "LINEDEFS entry 0: sidedef 900"},
      {"SEGS", 0, 900, "SEGS entry 0: vertex 900"},
      {"SEGS", 6, 900, "SEGS entry 0: linedef 900"},
      {"LINEDEFS", 10, 0xffff, "linedef 0, which has no such side"},
      {"SSECTORS", 2, 900, "SSECTORS entry 0: seg 9"},
      {"NODES", 24, 900, "NODES entry 0: node 900"},
      {"NODES", 26, 0x8000 + 900, "NODES entry 0: subsector 900"},
      {"NODES", 24, 0, "node 0 is reached twice. Rebuild its nodes"}};
  for (const auto& [name, offset, value, message] : faults)
    EXPECT_PRED_FORMAT2(IsSubstring, message, error_from(with_word(name, offset, value)));
  EXPECT_PRED_FORMAT2(IsSubstring, "SECTORS: it is empty", error_from(with_lump(wad, "SECTORS", {})));
}

TEST_F(ReadingMaps, WhatTheOriginalNeverLookedAtMayBeJunk) {
  const Bytes sides = ByteWriter().append(lump("SIDEDEFS")).append(Bytes(30 + 7, 0xee)).release();
  const Map map = read(with_lump(wad, "SIDEDEFS", sides));
  EXPECT_EQ(map.sides.size(), drawn.sides.size() + 1);
  EXPECT_TRUE(every_index_is_valid(map));
  EXPECT_EQ(warnings, "");
}

TEST_F(ReadingMaps, ALineFlaggedTwoSidedWithoutABackIsSolid) {
  for (Line& line : drawn.lines) line.flags.set(LineFlag::TwoSided);
  const Map map = read(test::wad_of(drawn));
  for (const Seg& seg : map.segs) EXPECT_EQ(!seg.back, !map.lines[seg.line].back);
}

TEST_F(ReadingMaps, ALineWithoutAFrontGetsABlankOne) {
  drawn.lines[LineId(3)].front = {};
  EXPECT_TRUE(every_index_is_valid(read(test::wad_of(drawn))));
  EXPECT_PRED_FORMAT2(IsSubstring, "MAP01: linedef 3 has no front side", warnings);
}

TEST_F(ReadingMaps, OneConvexRoomNeedsNoNodes) {
  test::MapBuilder room;
  room.add({});
  const Map map = read(test::with_nodes(room.wad()));
  EXPECT_TRUE(map.nodes.empty());
  EXPECT_EQ(subsector_at(map, {}), SubsectorId(0));
  EXPECT_EQ(warnings, "");
}

TEST_F(ReadingMaps, MissingPartsAreBuiltWithAWarning) {
  const std::vector<std::pair<vfs::Wad, std::string>> cases{{with_lump(wad, "NODES", {}), "no nodes"},
                                                            {with_lump(wad, "SEGS", {}), "no nodes"},
                                                            {with_lump(wad, "BLOCKMAP", {}), "no blockmap"},
                                                            {with_word("BLOCKMAP", 8, 0xfff0), "is damaged"}};
  for (const auto& [incomplete, cause] : cases) {
    EXPECT_TRUE(every_index_is_valid(read(incomplete)));
    EXPECT_PRED_FORMAT2(IsSubstring, cause, warnings);
    EXPECT_PRED_FORMAT2(IsSubstring, "can change a demo", warnings);
  }
}

TEST_F(ReadingMaps, AShortRejectTableContinuesAsTheOriginalsMemoryDid) {
  test::MapBuilder rooms;
  rooms.add({});
  for (int i = 1; i < 12; ++i) rooms.add_east({});
  const Map map = read(with_lump(test::with_nodes(rooms.wad()), "REJECT", Bytes{7}));
  EXPECT_EQ(map.reject, ByteWriter().u8(7).u32(12 * 4 * 4 + 24).u32(0).u32(50).u32(0x1d4a11).bytes());
}

TEST_F(ReadingMaps, ARejectTableOfZerosTakesNoMemory) {
  Bytes table(lump("REJECT").size());
  EXPECT_TRUE(read(with_lump(wad, "REJECT", table)).reject.empty());
  table.back() = 1;
  EXPECT_EQ(read(with_lump(wad, "REJECT", table)).reject, table);
}

TEST_F(ReadingMaps, SizesPastTheLimitsAreRefused) {
  EXPECT_PRED_FORMAT2(IsSubstring, "THINGS: it has 262145 entries, and the limit is 262144",
                      error_from(with_lump(wad, "THINGS", Bytes(10 * (max_map_entries + 1)))));
  EXPECT_PRED_FORMAT2(IsSubstring, "the limit is 1048576",
                      error_from(with_lump(wad, "SEGS", Bytes(12 * (max_tree_entries + 1)))));
  EXPECT_PRED_FORMAT2(IsSubstring, "inflates past the limit", error_from(compressed(Bytes(65 << 20))));

  ByteWriter chain;
  for (int i = 0; i <= max_tree_depth; ++i) chain.append(Bytes(24)).u16(0x8000).u16(i == 0 ? 0x8000 : i - 1);
  EXPECT_PRED_FORMAT2(IsSubstring, "deeper than the limit", error_from(with_lump(wad, "NODES", chain.bytes())));
}

TEST_F(ReadingMaps, DamageGivesAnErrorOrASoundMap) {
  int refused = 0;
  int accepted = 0;
  for (const vfs::Wad& whole : {wad, extended(), compressed(extended_tables()), deep(), test::wad_of(drawn)}) {
    for (int round = 0; round < 1000; ++round) {
      const vfs::Wad damaged = test::with_damaged_lump(whole, random);
      dialect_of(MapLumps(damaged.lumps()));
      const std::string error = test::data_error_from([&] { ASSERT_TRUE(every_index_is_valid(read(damaged))); });
      ASSERT_TRUE(error.empty() || error.starts_with("test.wad: MAP01")) << error;
      ++(error.empty() ? accepted : refused);
    }
  }
  EXPECT_GT(refused, 500);
  EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace mesquite::formats::doom
