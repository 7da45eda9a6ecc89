#include "games/quake3/collision/collision_map.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/quake3_maps.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

using formats::quake3::Map;

constexpr Box player{{-15, -15, -24}, {15, 15, 32}};
constexpr std::int32_t solids = contents::solid | contents::body;

CollisionMap load(const Map& map) {
  return CollisionMap(
      std::make_shared<Map>(formats::quake3::read_map(File::holding("room.bsp", test::quake3_bsp(map)))));
}

void expect_hit(const Trace& trace, Vec3 end, Vec3 normal) {
  EXPECT_LT(length(trace.end - end), 0.01F) << trace.end.x << ' ' << trace.end.y << ' ' << trace.end.z;
  EXPECT_LT(length(trace.plane.normal - normal), 0.001F);
  EXPECT_EQ(trace.starts_solid, 0);
}

class Quake3Collision : public testing::Test {
 protected:
  const CollisionMap room = load(test::quake3_room().compile());
};

TEST_F(Quake3Collision, AMoverStopsAnEighthShortOfAWall) {
  const Trace trace = room.sweep_world({{0, 0, 100}, {-1000, 0, 100}, player, solids});
  expect_hit(trace, {-496.875F, 0, 100}, {1, 0, 0});
  EXPECT_EQ(trace.plane.distance, -512);
  EXPECT_EQ(trace.contents, contents::solid);
  expect_hit(room.sweep_world({{0, 0, 100}, {0, 0, 1000}, {}, solids}), {0, 0, 255.875F}, {0, 0, -1});
  EXPECT_EQ(room.sweep_world({{0, 0, 24.125F}, {99, 0, 24.125F}, player, solids}).fraction, 1);
}

TEST_F(Quake3Collision, TheMaskChoosesWhatStopsIt) {
  Sweep dive{{-450, -450, 100}, {-450, -450, 10}, {}, solids};
  EXPECT_EQ(room.sweep_world(dive).fraction, 1);
  dive.mask = contents::water;
  EXPECT_EQ(room.sweep_world(dive).contents, contents::water);
  EXPECT_EQ(room.world_contents_at(dive.start), 0);
  EXPECT_EQ(room.world_contents_at(dive.end), contents::water);
  EXPECT_EQ(room.world_contents_at({-450, -450, 0}), contents::water | contents::solid);
}

TEST_F(Quake3Collision, OneThatStartsInAWallMayLeaveIt) {
  const Trace leaving = room.sweep_world({{0, 0, -8}, {0, 0, 500}, {}, solids});
  EXPECT_EQ(std::pair(leaving.starts_solid, leaving.is_all_solid), std::pair(1, 0));
  EXPECT_NEAR(leaving.end.z, 255.875F, 0.001F);
  for (const Vec3 end : {Vec3{0, 0, 24}, Vec3{50, 0, 20}}) {
    const Trace stuck = room.sweep_world({{0, 0, 24}, end, player, solids});
    EXPECT_EQ(stuck.is_all_solid, 1);
    EXPECT_EQ(stuck.end, (Vec3{0, 0, 24}));
  }
  EXPECT_EQ(room.sweep_world({{0, 0, 24.01F}, {0, 0, 24.01F}, player, solids}).starts_solid, 0);
}

// The arch is four flat slopes, which meet at heights of 48 and 64.
TEST_F(Quake3Collision, APatchIsSolidFromItsFrontAlone) {
  expect_hit(room.sweep_world({{32, 300, 200}, {32, 300, 1}, {}, solids}),
             {32, 300, 56 + 0.125F / normalised({1, 0, 4}).z}, normalised({1, 0, 4}));
  EXPECT_EQ(room.sweep_world({{32, 300, 1}, {32, 300, 200}, {}, solids}).fraction, 1);
  EXPECT_EQ(room.sweep_world({{32, 250, 200}, {32, 250, 1}, {}, solids}).fraction, 1);
  // A bevel lets a box rest level on the ridge.
  expect_hit(room.sweep_world({{3, 300, 200}, {3, 300, 30}, player, solids}), {3, 300, 88.125F}, {0, 0, 1});
  EXPECT_EQ(room.sweep_world({{0, 300, 80}, {0, 300, 80}, player, solids}).is_all_solid, 1);
}

TEST_F(Quake3Collision, AModelIsMetWhereItStandsAndAsItIsTurned) {
  EXPECT_EQ(room.model_bounds(1), (Box{{-17, -385, -1}, {17, -255, 129}}));
  EXPECT_EQ(room.sweep_world({{-99, -300, 50}, {99, -300, 50}, {}, solids}).fraction, 1);
  const Body moved{.model = 1, .origin = {10, 0, 0}};
  expect_hit(room.sweep_against({{-99, -300, 50}, {99, -300, 50}, {}, solids}, moved), {-6.125F, -300, 50}, {-1, 0, 0});
  const Body turned{.model = 1, .angles = {0, 90, 0}};
  expect_hit(room.sweep_against({{300, 99, 50}, {300, -99, 50}, player, solids}, turned), {300, 31.125F, 50},
             {0, 1, 0});
  EXPECT_EQ(room.contents_at({300, 0, 50}, turned), contents::solid);
  EXPECT_EQ(room.contents_at({0, -300, 50}, turned), 0);
}

TEST_F(Quake3Collision, ABoxIsABodyThatNeverTurns) {
  const Body other{.shape = Body::Shape::Box, .box = player, .origin = {100, 0, 0}, .angles = {0, 45, 0}};
  const Trace trace = room.sweep_against({{}, {200, 0, 0}, player, solids}, other);
  expect_hit(trace, {69.875F, 0, 0}, {-1, 0, 0});
  EXPECT_EQ(trace.contents, contents::body);
  EXPECT_EQ(room.sweep_against({{}, {200, 0, 0}, player, contents::solid}, other).fraction, 1);
  EXPECT_EQ(room.sweep_against({{80, 0, 0}, {80, 0, 0}, player, solids}, other).is_all_solid, 1);
  EXPECT_EQ(room.contents_at({114, 14, 0}, other), contents::body);
}

TEST_F(Quake3Collision, CapsulesAreRound) {
  const Body other{.shape = Body::Shape::Capsule, .box = player};
  const Vec3 way = normalised({1, 1, 0});
  expect_hit(room.sweep_against({way * 99, {}, player, solids, true}, other), way * 31, way);
  expect_hit(room.sweep_against({{0, 0, 99}, {}, player, solids, true}, other), {0, 0, 57}, {0, 0, 1});
  expect_hit(room.sweep_against({{0, 99, 0}, {}, player, solids}, other), {0, 30.125F, 0}, {0, 1, 0});
  EXPECT_EQ(room.sweep_against({{30.5F, 0, 0}, {99, 0, 0}, player, solids, true}, other).fraction, 1);
  EXPECT_EQ(room.sweep_against({{9, 0, 0}, {9, 0, 0}, player, solids, true}, other).is_all_solid, 1);
  EXPECT_EQ(room.contents_at({14, 14, 0}, other), 0);
  EXPECT_EQ(room.contents_at({14, 0, 0}, other), contents::body);

  test::Quake3Map wedge;
  wedge.models[0].brushes.push_back({{all_axes(-99), all_axes(99)}, 0, {{way, 0}}});
  expect_hit(load(wedge.compile()).sweep_world({way * 90, {}, player, solids, true}), way * 15.125F, way);
}

TEST_F(Quake3Collision, LeavesAreListedFrontFirst) {
  EXPECT_EQ(room.leaf_at({0, 0, 9}), 0);
  EXPECT_EQ(room.leaf_at({-1, 0, 9}), 1);
  std::array<int, 1> leaves{9};
  const LeafList list = room.leaves_touching(player, leaves);
  EXPECT_EQ(list.count, 1U);
  EXPECT_EQ(leaves[0], 0);
  EXPECT_EQ(list.last_with_cluster, 1);
}

TEST_F(Quake3Collision, NumbersThatAreNotFiniteMeetNothing) {
  for (const float odd : {NAN, INFINITY, -std::numeric_limits<float>::max()}) {
    EXPECT_EQ(room.sweep_world({{0, 0, 9}, {odd, 0, 9}, player, solids}).fraction, 1);
    EXPECT_EQ(room.sweep_against({{}, {9, 0, 0}, player, solids}, {.model = 1, .angles = all_axes(odd)}).fraction, 1);
    EXPECT_EQ(room.world_contents_at(all_axes(odd)), 0);
  }
}

TEST(Quake3Ties, TheFloorOfTheLeafThatIsSearchedFirstIsHeard) {
  test::Quake3Map source;
  source.shaders = {{"stone", 0, 1}, {"metal", 0x1000, 1}};
  source.models[0].brushes = {{{{-99, -99, -9}, {-1, 99, 0}}, 0}, {{{1, -99, -9}, {99, 99, 0}}, 1}};
  const CollisionMap map = load(source.compile());
  EXPECT_EQ(map.sweep_world({{-1, 0, 50}, {1, 0, 0}, player, solids}).surface_flags, 0);
  EXPECT_EQ(map.sweep_world({{1, 0, 50}, {-1, 0, 0}, player, solids}).surface_flags, 0x1000);
}

TEST(Quake3Ties, ABrushIsNotSolidInALeafThatDoesNotListIt) {
  Map source = test::quake3_room().compile();
  source.leaves[1].brushes = {};
  const CollisionMap map = load(source);
  EXPECT_LT(map.sweep_world({{99, 0, 50}, {99, 0, -50}, player, solids}).fraction, 1);
  EXPECT_EQ(map.sweep_world({{-99, 0, 50}, {-99, 0, -50}, player, solids}).fraction, 1);
}

TEST(Quake3Patches, ThosePastTheLimitsAreRefused) {
  const auto refusal = [](float height, std::size_t copies) {
    test::Quake3Map source;
    std::vector<Vec3> dome;
    for (const float y : {-1.0F, 0.0F, 1.0F}) {
      for (const float x : {-1.0F, 0.0F, 1.0F}) dome.push_back({x * 9000, y * 9000, (2 - x * x - y * y) * height});
    }
    source.models[0].patches.assign(copies, {3, dome});
    return test::data_error_from([&] { load(source.compile()); });
  };
  EXPECT_EQ(refusal(500, 2), "");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "room.bsp: surface 0 curves through more than", refusal(1e8F, 1));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "its curves are past the limit", refusal(1e6F, 1));
}

}  // namespace
}  // namespace mesquite::games::quake3
