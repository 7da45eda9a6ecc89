// The windows, the streaming that fills them, and the mesh on them.
#include <atomic>
#include <map>
#include <random>

#include <gtest/gtest.h>

#include "support/made_up_terrain.hpp"
#include "terrain/landscape.hpp"
#include "terrain/pilot.hpp"

namespace mesquite::terrain {
namespace {

std::uint32_t label(int level, int x, int y) { return level + 16 * (x + 16381U * y); }

Page labelled(PageId id) {
  return id.layer == Layer::Heights ? test::rough_hills(id)
                                    : test::page_of(id, [&](int x, int y) { return label(id.level, x, y); });
}

// Sampled at the corners of the reach, and at random within it, each with the neighbours that filtering would read.
void expect_right_within_reach(const Clipmap& clipmap, std::mt19937& random) {
  for (int number = 0; number < std::ssize(clipmap.levels()); ++number) {
    const Clipmap::Level& level = clipmap.levels()[number];
    std::uniform_real_distribution<double> within(-1.3, 1.3);
    const auto pick = [&](double centre, int size) {
      const double place = std::ldexp(centre, -number) + level.reach * std::clamp(within(random), -1.0, 1.0) - 0.5;
      return std::clamp(static_cast<int>(place), 0, std::max(size - 2, 0));
    };
    for (int trial = 0; level.reach > 0 && trial < 200; ++trial) {
      const Cell texel{pick(clipmap.centre().x, level.size.x), pick(clipmap.centre().y, level.size.y)};
      const std::uint32_t* const found =
          &level.texels[texel.y % level.wrap().y * level.stride() + texel.x % level.wrap().x];
      ASSERT_EQ(found[0], label(number, texel.x, texel.y));
      ASSERT_EQ(found[level.stride() + 1], label(number, texel.x + 1, texel.y + 1));
    }
  }
}

TEST(Clipmaps, HoldTheRightTexelsAfterAnyMovesJumpsAndLatePages) {
  for (unsigned seed = 0; seed < 4; ++seed) {
    std::mt19937 random(seed);
    const Pyramid pyramid{{static_cast<int>(900 + random() % 4000), static_cast<int>(300 + random() % 3000)}};
    Clipmap clipmap(Layer::Colours, pyramid, std::vector<int>(pyramid.levels(), 2 + static_cast<int>(seed % 3)));
    std::uniform_real_distribution<double> either_way(-1, 1);
    Place place;
    for (int move = 0; move < 40; ++move) {
      const double stride = std::array{3.0, 200.0, 5000.0}[random() % 3];
      place = {std::clamp<double>(place.x + stride * either_way(random), 0, pyramid.size.x),
               std::clamp<double>(place.y + stride * either_way(random), 0, pyramid.size.y)};
      clipmap.centre_on(place);
      std::vector<PageId> missing;
      for (int level = 0; level < pyramid.levels(); ++level) clipmap.add_missing(level, place, missing);
      const auto late = move % 2 == 0 ? 0 : std::erase_if(missing, [&](PageId) { return random() % 4 == 0; });
      for (const PageId id : missing) clipmap.insert(id, labelled(id));
      EXPECT_TRUE(clipmap.update_reach(1, 0) || late > 0);
      expect_right_within_reach(clipmap, random);
    }
  }
}

TEST(Clipmaps, AStepReplacesOneColumnOfPages) {
  const Pyramid pyramid{{128000, 128000}};
  Clipmap clipmap(Layer::Colours, pyramid, std::vector<int>(pyramid.levels(), 3));
  std::vector<PageId> missing;
  clipmap.add_missing(0, {127000, 64000}, missing);
  for (const PageId id : std::exchange(missing, {})) clipmap.insert(id, Page(page_area));
  clipmap.add_missing(0, {127256, 64000}, missing);
  EXPECT_EQ(missing.size(), 3);
}

TEST(Budgets, GiveTheSameMemoryAtAnySizeAndHoldTheWindowAsked) {
  for (const int side : {12800, 128000, max_side}) {
    const Header header = test::terrain_header({side, side - 8});
    for (const int mebibytes : {Budget::least_mebibytes, 160}) {
      const double used = static_cast<double>(bytes_needed(header, {.mebibytes = mebibytes})) / (1 << 20);
      EXPECT_LE(used, mebibytes);
      EXPECT_GT(used, 0.95 * mebibytes);
    }
    EXPECT_EQ(plan_windows(header, Layer::Colours, {.window = 1024})[0], 4);
  }
}

TEST(Streaming, NeverWaitsAndReadsCoarseLevelsFirst) {
  const Header header = test::terrain_header({4000, 4000});
  const std::thread::id frame_thread = std::this_thread::get_id();
  std::atomic<bool> is_stalled = true;
  std::vector<int> levels;
  Landscape landscape(header,
                      [&](PageId id) {
                        if (std::this_thread::get_id() != frame_thread) is_stalled.wait(true);
                        if (id.layer == Layer::Colours) levels.push_back(id.level);
                        return labelled(id);
                      },
                      {.window = 512});
  const Viewpoint eye{{2000, 2000}, 100};
  for (int frame = 0; frame < 5; ++frame) landscape.follow(eye, 0);
  EXPECT_FALSE(landscape.is_complete());
  EXPECT_EQ(landscape.clipmap(Layer::Colours).levels()[0].reach, 0);
  is_stalled = false;
  is_stalled.notify_all();
  landscape.settle(eye);
  EXPECT_TRUE(landscape.is_complete());
  EXPECT_TRUE(std::ranges::is_sorted(levels, std::greater()));
  std::mt19937 random(1);
  expect_right_within_reach(landscape.clipmap(Layer::Colours), random);
}

TEST(Streaming, ReadsAheadOfTheMotion) {
  std::atomic<int> furthest = 0;
  Landscape landscape(test::terrain_header({9000, 500}),
                      [&](PageId id) {
                        if (id.layer == Layer::Colours && id.level == 0 && id.cell.x > furthest) {
                          furthest = id.cell.x;
                          furthest.notify_all();
                        }
                        return labelled(id);
                      },
                      {.window = 512});
  landscape.settle({{1024, 250}, 100});
  ASSERT_EQ(furthest, 4);
  landscape.follow({{1044, 250}, 100}, 0.02);
  furthest.wait(4);
  EXPECT_EQ(furthest, 5);
  EXPECT_EQ(landscape.clipmap(Layer::Colours).levels()[0].origin.x, 3);
}

// An edge that only one triangle has must be on the terrain's own border.
void expect_watertight(const Landscape& landscape, Place place) {
  using Point = std::array<float, 3>;
  Lens everywhere;  // With no directions, it leaves nothing out.
  std::vector<Patch> patches;
  landscape.mesh().cut_patches(0, everywhere, patches);
  std::vector<std::pair<Point, Point>> edges;
  for (const Patch& patch : patches) {
    const auto point = [&](int i) { return Point{patch.vertices[i].x, patch.vertices[i].y, patch.vertices[i].z}; };
    patch.for_each_triangle([&](int a, int b, int c) {
      edges.insert(edges.end(), {{point(a), point(b)}, {point(b), point(c)}, {point(c), point(a)}});
    });
  }
  ASSERT_GT(edges.size(), 10'000);
  std::ranges::sort(edges);
  const Place extent = landscape.header().extent;
  for (const auto& [from, to] : edges) {
    const auto is_on_border = [&](const Point& point) {
      return std::min(std::abs(std::remainder(point[0] + place.x, extent.x)),
                      std::abs(std::remainder(point[1] + place.y, extent.y))) < 0.02;
    };
    ASSERT_TRUE(std::ranges::binary_search(edges, std::pair(to, from)) || (is_on_border(from) && is_on_border(to)));
  }
}

TEST(Meshes, HaveNoCracksWhereverTheViewerIs) {
  const Header header = test::terrain_header({3304, 1992});
  Landscape landscape(header, labelled, {.window = 512});
  for (const Viewpoint& eye : {Viewpoint{{1651.3, 777.7}, 60}, {{3304, 1992}, 400}, {{0, 3}, 700}}) {
    landscape.settle(eye);
    expect_watertight(landscape, eye.place);
  }
}

// The height of a fixed vertex, which is on a finer grid once the viewer is near.
TEST(Meshes, ChangeSmoothlyAsTheViewerComesNear) {
  const Header header = test::terrain_header({4096, 512});
  Landscape landscape(header, labelled, {.window = 512});
  std::vector<Patch> patches;
  std::vector<float> heights;
  for (int east = 1900; east < 3000; east += 4) {
    landscape.settle({{static_cast<double>(east), 256}, 60});
    landscape.mesh().cut_patches(0, {}, patches);
    const auto is_the_one = [&](Vec3 vertex) { return vertex.x == static_cast<float>(3072 - east) && vertex.y == 0; };
    const auto patch = std::ranges::find_if(
        patches, [&](const Patch& each) { return std::ranges::any_of(each.vertices, is_the_one); });
    ASSERT_NE(patch, patches.end());
    heights.push_back(std::ranges::find_if(patch->vertices, is_the_one)->z);
  }
  EXPECT_GT(std::ranges::max(heights) - std::ranges::min(heights), 10);
  for (std::size_t i = 1; i < heights.size(); ++i) ASSERT_NEAR(heights[i], heights[i - 1], 0.6) << i;
}

TEST(Pilots, StayOverTheTerrainAndComeDownToWalk) {
  Pilot pilot(test::terrain_header({1000, 1000}), {{500, 500}, 300, 90, 45});
  const auto go = [&](int steps, const Steering& steering) {
    for (; steps > 0; --steps) {
      pilot.steer(steering, 0.1);
      pilot.meet_ground(50, 0.1);
    }
  };
  go(600, {.forward = 1});
  EXPECT_EQ(pilot.eye().place.x, 1000);
  EXPECT_DOUBLE_EQ(pilot.eye().altitude, 52);
  go(20, {.forward = -1});
  EXPECT_GT(pilot.eye().altitude, 80);
  pilot.toggle_walking();
  go(20, {.right = 1});
  EXPECT_DOUBLE_EQ(pilot.eye().altitude, 52);
  EXPECT_NEAR(pilot.eye().place.y, 508, 0.01);
}

}  // namespace
}  // namespace mesquite::terrain
