#include "scene/shaded/patches.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include <gtest/gtest.h>

namespace mesquite::scene::shaded {
namespace {

// Its rows run along y, and arch to those heights.
void add_arch(formats::quake3::Map& map, std::array<float, 3> xs, std::array<float, 3> heights,
              bool is_reversed = false) {
  map.surfaces.push_back({.kind = formats::quake3::MapSurface::Kind::Patch,
                          .vertices = {static_cast<std::uint32_t>(map.vertices.size()), 9},
                          .patch_width = 3,
                          .patch_height = 3});
  for (int row = 0; row < 3; ++row) {
    std::array<Vec3, 3> points{{{xs[row], 0.1F, 0}, {xs[row], 77.7F, heights[row]}, {xs[row], 200.3F, 0}}};
    if (is_reversed) std::ranges::reverse(points);
    for (const Vec3 point : points) map.vertices.push_back({point});
  }
}

std::vector<std::array<float, 2>> edge_of(const PatchCutter& cutter, std::size_t surface) {
  Triangles triangles;
  cutter.cut(surface, triangles);
  std::vector<std::array<float, 2>> edge;
  for (const Vertex& vertex : triangles.vertices) {
    if (vertex.position.x == 0) edge.push_back({vertex.position.y, vertex.position.z});
  }
  std::ranges::sort(edge);
  return edge;
}

TEST(PatchCutter, CutsByHowMuchItBends) {
  formats::quake3::Map map;
  for (const float height : {0.0F, 4.0F, 100.0F}) add_arch(map, {0, 8, 16}, {height, height, height});
  const PatchCutter cutter(map, 4);
  EXPECT_EQ(cutter.vertex_count(0), 2 * 2);
  EXPECT_EQ(cutter.vertex_count(1), 2 * 3);
  EXPECT_EQ(cutter.vertex_count(2), 2 * 9);
}

TEST(PatchCutter, NeighboursMeetAtTheSamePoints) {
  formats::quake3::Map map;
  add_arch(map, {-16, -8, 0}, {4, 4, 4});
  add_arch(map, {0, 8, 16}, {4, 50, 100}, true);
  const PatchCutter cutter(map, 4);
  EXPECT_EQ(edge_of(cutter, 0).size(), 9);
  EXPECT_EQ(edge_of(cutter, 0), edge_of(cutter, 1));
}

}  // namespace
}  // namespace mesquite::scene::shaded
