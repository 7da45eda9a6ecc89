// Another tree cuts walls elsewhere, which moves texels by a fraction. So views are compared in blocks, by mean colour.
#include <algorithm>
#include <array>
#include <iostream>

#include <gtest/gtest.h>

#include "formats/doom/nodes/plane.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "stage.hpp"
#include "support/map_probe.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

constexpr int block_side = 8;
constexpr int tolerance = 16;  // Of 255, in any of red, green and blue.
constexpr int few_blocks = 30;

bool block_differs(const Image& a, const Image& b, int left, int top, const formats::Palette& palette) {
  std::array<int, 3> sums{};
  for (int y = top; y < top + block_side; ++y) {
    for (int x = left; x < left + block_side; ++x) {
      const formats::Colour one = palette[a.at(x, y)];
      const formats::Colour other = palette[b.at(x, y)];
      sums = {sums[0] + one.red - other.red, sums[1] + one.green - other.green, sums[2] + one.blue - other.blue};
    }
  }
  return std::ranges::any_of(sums, [](int sum) { return std::abs(sum) > tolerance * block_side * block_side; });
}

// Of the 1,000 in a view.
int differing_blocks(const Image& a, const Image& b, const formats::Palette& palette) {
  int count = 0;
  for (int top = 0; top < a.height; top += block_side)
    for (int left = 0; left < a.width; left += block_side) count += block_differs(a, b, left, top, palette);
  return count;
}

// Nearer to a wall than a player can stand, one texel fills many blocks.
bool fits_a_player(const formats::doom::Map& map, const Probe& probe) {
  const formats::doom::Sector& room = map.sectors[probe.sector];
  const formats::doom::Vector eye = formats::doom::to_vector(probe.point);
  return room.ceiling - room.floor >= 56_fx && std::ranges::none_of(map.lines, [&](const formats::doom::Line& line) {
           const formats::doom::Plane plane = formats::doom::plane_of(map, line);
           return length(plane.at(std::clamp(plane.position_of(eye), 0.0, 1.0)) - eye) < 16;
         });
}

void compare_views(std::string_view name, std::size_t views_per_map) {
  REQUIRE_INSTALLED_GAME(file, name);
  const vfs::Wad wad(file);
  const GameArt own(file);
  const GameArt rebuilt(File::holding("rebuilt", formats::doom::rebuild_nodes(wad, ignore_warning, {false}).bytes));
  render::software::Renderer renderer(1);
  std::mt19937 random(1);
  std::vector<int> counts;
  for (const Name8 map : formats::doom::map_names(wad)) {
    Stage expected(own, own.map(map));
    Stage actual(own, rebuilt.map(map));
    for (const Probe& probe : probe_map(expected.map, views_per_map, random)) {
      if (!fits_a_player(expected.map, probe)) continue;
      const formats::doom::Point eye = probe.point;
      const Angle facing{static_cast<std::uint32_t>(random())};
      const auto view = [&](Stage& stage) {
        stage.stand_at(eye.x.to_double(), eye.y.to_double(), facing);
        return picture_of(stage.frame(scene::classic_viewport), scene::classic_viewport, renderer);
      };
      counts.push_back(differing_blocks(view(expected), view(actual), own.art.palette(0)));
      if (counts.back() > few_blocks) {
        std::cout << expected.map.where << " differs in " << counts.back() << " blocks at " << eye.x.to_double() << ", "
                  << eye.y.to_double() << " facing " << facing.raw << "\n";
      }
    }
  }
  const auto alike = std::ranges::count(counts, 0);
  std::cout << name << ": " << alike << " of " << counts.size() << " views alike; the worst differs in "
            << std::ranges::max(counts) << " blocks\n";
  // A near wall that is cut elsewhere may move by a texel. Where two lines lie on each other, as on E3M6, the tree
  // decides which shows.
  EXPECT_LE(std::ranges::count_if(counts, [](int count) { return count > few_blocks; }), std::ssize(counts) / 400);
  EXPECT_GT(alike, std::ssize(counts) * 98 / 100);
}

TEST(BuiltNodes, ShowWhatTheMapsOwnNodesShow) { compare_views("freedm.wad", 30); }

// docs/maps.md has the command.
TEST(BuiltNodes, DISABLED_ShowTheSameOnEveryFreedoomMap) {
  for (const auto* name : {"freedoom1.wad", "freedoom2.wad", "freedm.wad"}) compare_views(name, 400);
}

}  // namespace
}  // namespace mesquite::test
