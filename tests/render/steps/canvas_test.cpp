#include "render/steps/canvas.hpp"

#include <algorithm>
#include <limits>

#include <gtest/gtest.h>

#include "render/steps/partition.hpp"
#include "support/map_builder.hpp"

namespace mesquite::render::steps {
namespace {

constexpr Rgb white = 0xFFFF'FFFF;

TEST(Canvas, ShapesCoverThePixelsWhoseCentresTheyHold) {
  const auto count_of = [](auto draw) {
    Canvas canvas({10, 10});
    draw(canvas);
    return std::ranges::count(canvas.pixels(), white);
  };
  EXPECT_EQ(count_of([](Canvas& canvas) { canvas.fill_convex(Extent{{2, 3}, {6, 5}}.outline(), white); }), 8);
  EXPECT_EQ(count_of([](Canvas& canvas) { canvas.fill_convex(Extent{{-1e20, -1e20}, {1e20, 1e20}}.outline(), white); }),
            100);
  EXPECT_EQ(count_of([](Canvas& canvas) { canvas.line({-1e9, 4.5}, {1e9, 4.5}, 2, white); }), 20);
  EXPECT_EQ(count_of([](Canvas& canvas) { canvas.line({3, 8}, {1, 2}, 1, white); }), 6);
  EXPECT_EQ(count_of([](Canvas& canvas) { canvas.disc({0, 0}, 2, white); }), 3);
  const double nowhere = std::numeric_limits<double>::quiet_NaN();
  EXPECT_EQ(count_of([&](Canvas& canvas) {
              canvas.line({nowhere, 0}, {5, 5}, 1, white);
              canvas.disc({nowhere, nowhere}, 3, white);
            }),
            0);
}

TEST(Partition, TheSubsectorsShapesMakeUpTheRooms) {
  test::MapBuilder builder;
  builder.add({.width = 512});
  builder.add_east({.y = 64, .depth = 128});
  builder.add_north({.width = 64, .depth = 320});
  const formats::doom::Map map = builder.load();
  const Partition partition(map);
  double area = 0;
  for (const formats::doom::SubsectorId subsector : partition.leaves_of(map.root())) {
    const std::vector<Spot>& shape = partition.shape_of(subsector);
    for (Spot last = shape.back(); const Spot next : shape) {
      area += (last.x * next.y - next.x * last.y) / 2;
      last = next;
    }
  }
  EXPECT_NEAR(area, 512 * 256 + 256 * 128 + 64 * 320, 1e-3);
}

}  // namespace
}  // namespace mesquite::render::steps
