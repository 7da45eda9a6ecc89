#include "formats/quake3/bsp.hpp"

#include <cmath>
#include <functional>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "support/quake3_maps.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake3 {
namespace {

Map read(Bytes bytes) { return read_map(File::holding("room.bsp", std::move(bytes))); }

Map room_with(const std::function<void(Map&)>& change) {
  Map map = test::quake3_room().compile();
  change(map);
  return read(test::quake3_bsp(map));
}

void expect_refusal(const std::function<void(Map&)>& change, const char* cause) {
  EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, test::data_error_from([&] { room_with(change); }));
}

TEST(Quake3Bsp, AMapIsReadAsItWasWritten) {
  const Bytes bytes = test::quake3_room().bytes();
  const Map map = read(bytes);
  EXPECT_EQ(test::quake3_bsp(map), bytes);
  EXPECT_EQ(map.models[1].bounds, (Box{{-16, -384, 0}, {16, -256, 128}}));
  EXPECT_EQ(map.shaders[1].name, "textures/test/water");
  EXPECT_EQ(map.area_count, 2);
  EXPECT_TRUE(map.cluster_sees(0, 1));
}

TEST(Quake3Bsp, WhatCompilersLeaveUnsetIsTakenAsAbsent) {
  const Map map = room_with([](Map& changed) {
    changed.surfaces[0].fog = 0;
    changed.surfaces[0].lightmap = 7;
    changed.surfaces[1].kind = MapSurface::Kind::Flare;
    changed.surfaces[1].vertices = {900'000, 5};
    changed.vertices[0].lightmap[0] = NAN;
  });
  EXPECT_EQ(map.surfaces[0].fog, -1);
  EXPECT_EQ(map.surfaces[0].lightmap, -1);
  EXPECT_EQ(map.surfaces[1].vertices.count, 0U);
  EXPECT_EQ(map.vertices[0].lightmap[0], 0);
}

TEST(Quake3Bsp, AnErrorNamesTheFileTheEntryAndTheCause) {
  expect_refusal([](Map& map) { map.brush_sides[3].plane = 999; }, "room.bsp: brush sides entry 3: it names plane 999");
  expect_refusal([](Map& map) { map.indices[0] = 4; }, "it names vertex 4, but there are 4");
  expect_refusal([](Map& map) { map.leaves[0].brushes.count = 99; }, "it names 99 brushes");
  expect_refusal([](Map& map) { map.leaves[0].area = 256; }, "limit of 256 areas");
  expect_refusal([](Map& map) { map.surfaces[42].patch_width = 4; }, "both must be odd");
  expect_refusal([](Map& map) { map.nodes[0].children[0] = 0; }, "do not form a tree");
  expect_refusal([](Map& map) { map.models.clear(); }, "models: there are none");
  expect_refusal([](Map& map) { map.cluster_count = 1; }, "count of clusters");

  Bytes other_game = test::quake3_room().bytes();
  other_game[4] = 38;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "version 38", test::data_error_from([&] { read(other_game); }));
}

TEST(Quake3Bsp, DepthAndOverlappingRangesHaveLimits) {
  const auto chain = [](int length) {
    return [length](Map& map) {
      map.nodes.clear();
      for (int node = 1; node <= length; ++node) map.nodes.push_back({.children = {-1, node < length ? node : -2}});
    };
  };
  EXPECT_EQ(room_with(chain(max_tree_depth)).nodes.size(), std::size_t{max_tree_depth});
  expect_refusal(chain(max_tree_depth + 1), "deeper than the limit");
  expect_refusal(
      [](Map& map) {
        map.leaf_brushes.resize(5000);
        map.leaves.resize(5000, {.brushes = {0, 5000}});
      },
      "more than the limit");
}

TEST(Quake3Bsp, ADamagedMapIsRefusedOrHasValidIndices) {
  const Bytes bytes = test::quake3_room().bytes();
  std::mt19937 random(46);
  int refused = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Bytes changed = test::damaged(ByteSpan(bytes).first(16'000), random);
    changed.insert(changed.end(), bytes.begin() + 16'000, bytes.end());
    Map map;
    if (!test::data_error_from([&] { map = read(changed); }).empty()) ++refused;
    for (const BrushSide& side : map.brush_sides) ASSERT_LT(side.plane, map.planes.size());
    for (const Leaf& leaf : map.leaves) ASSERT_LE(leaf.surfaces.first + leaf.surfaces.count, map.leaf_surfaces.size());
    for (const MapSurface& surface : map.surfaces) {
      for (const std::uint32_t index : surface.indices.of(map.indices))
        ASSERT_LT(surface.vertices.first + index, map.vertices.size());
    }
  }
  EXPECT_GT(refused, 100);
  EXPECT_LT(refused, 900);
}

}  // namespace
}  // namespace mesquite::formats::quake3
