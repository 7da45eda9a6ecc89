#include "render/software/automap.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include <gtest/gtest.h>

#include "stage.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

namespace colours = render::software::automap_colours;

// 16 units to a pixel.
class Overhead {
 public:
  explicit Overhead(const scene::Frame& frame) : pixels_(std::size_t{128} * 96) {
    std::ranges::fill(pixels_, colours::watcher);
    render::software::draw_automap(
        frame,
        {{128, 96}, render::PixelFormat::Rgb24, reinterpret_cast<std::uint8_t*>(pixels_.data()), std::size_t{3} * 128});
  }

  // So many units east and north of the eye.
  formats::Colour at(int east, int north) const { return pixels_.at((768 - north) / 16 * 128 + (1024 + east) / 16); }
  auto count(formats::Colour colour) const { return std::ranges::count(pixels_, colour); }

 private:
  std::vector<formats::Colour> pixels_;
};

TEST(Automap, ShowsSectorsAroundTheEyeWithNorthUp) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  MapBuilder map;
  map.add({.x = -200, .y = -104, .width = 400, .depth = 400});
  map.add_east({.width = 96, .depth = 400, .floor = 16});
  map.add_east({.width = 96, .depth = 400, .floor = 16, .ceiling = 16});
  Stage stage(game, map.load());
  stage.stand_at(0, 0, 90_deg);
  stage.put(GameArt::imp, -120, 200);

  const Overhead overhead(stage.frame({160, 120}));
  EXPECT_EQ(overhead.at(8, 296), colours::wall);
  EXPECT_EQ(overhead.at(8, -104), colours::wall);
  EXPECT_EQ(overhead.at(8, -296), colours::paper);
  EXPECT_EQ(overhead.at(200, 104), colours::step);
  EXPECT_EQ(overhead.at(296, 104), colours::door);
  EXPECT_EQ(overhead.at(-120, 200), colours::thing);
  EXPECT_EQ(overhead.count(colours::thing), 1);
  EXPECT_EQ(overhead.at(0, 72), colours::watcher);
  EXPECT_EQ(overhead.at(0, -72), colours::paper);
}

TEST(Automap, ShowsTheFacesOfTilesAndADoorThatSlides) {
  scene::TileGrid grid;
  grid.tiles[{36, 30}].bits = 1;
  grid.tiles[{28, 32}].bits = scene::Tile::door_bit;
  for (const int y : {31, 33}) grid.tiles[{28, y}].bits = 1 | scene::Tile::beside_door_bit;
  const std::array sprites{scene::TileSprite{scene::centre_of({32, 36})}};
  const scene::Frame frame{
      .passes = {scene::TileWorld{.grid = &grid, .sprites = sprites, .player = {32_fx + 1_fx / 8, 32_fx + 1_fx / 8}}}};

  const Overhead shut(frame);
  EXPECT_EQ(shut.at(248, 104), colours::wall);
  EXPECT_EQ(shut.at(280, 104), colours::paper);
  EXPECT_EQ(shut.at(-232, -8), colours::door);
  EXPECT_EQ(shut.at(24, -280), colours::thing);
  EXPECT_EQ(shut.at(72, 0), colours::watcher);
  grid.door_gaps[0] = 0xC000;
  EXPECT_EQ(Overhead(frame).at(-232, -8), colours::paper);
}

TEST(Automap, CutsFacesAtTheEyeAndAtTheFeet) {
  const auto map = std::make_shared<formats::LitMap>();
  const auto add_wall = [&](float x, float bottom, float top) {
    map->faces.push_back({.first_corner = static_cast<std::uint32_t>(map->corners.size()), .corner_count = 4});
    map->corners.insert(map->corners.end(), {{x, 200, bottom}, {x, 200, top}, {x, -40, top}, {x, -40, bottom}});
  };
  add_wall(200, -46, 80);
  add_wall(296, -46, -30);
  add_wall(392, 200, 300);
  add_wall(0, -46, 80);
  map->textures.resize(1);
  map->nodes = {
      {.plane = {{1, 0, 0}}, .children = {~0, ~0}, .bounds = {all_axes(-999), all_axes(999)}, .faces = {0, 3}}};
  map->parts = {{}, {.faces = {3, 1}}};
  scene::LightmapWorld world{.map = map, .parts = {{map, 1, {{-200, 0, 0}}}}};
  world.meshes = {{.placement = {{-104, -104, 0}}}, {.placement = {{104, -104, 0}}, .is_held = true}};

  const Overhead overhead({.passes = {world}});
  EXPECT_EQ(overhead.at(200, 104), colours::wall);
  EXPECT_EQ(overhead.at(296, 104), colours::step);
  EXPECT_EQ(overhead.at(392, 104), colours::paper);
  EXPECT_EQ(overhead.at(-200, 104), colours::door);
  EXPECT_EQ(overhead.at(-104, -104), colours::thing);
  EXPECT_EQ(overhead.count(colours::thing), 1);

  for (const float far : {1e30F, std::numeric_limits<float>::infinity(), std::numeric_limits<float>::quiet_NaN()}) {
    world.parts[0].placement.origin.y = world.meshes[0].placement.origin.x = far;
    const Overhead strayed({.passes = {world}});
    EXPECT_EQ(strayed.count(colours::door) + strayed.count(colours::thing), 0);
  }
}

TEST(Automap, IsBarePaperWithoutAWorldAndHasNoPalette) {
  EXPECT_EQ(Overhead({}).count(colours::paper), 128 * 96);
  Bytes pixels(3, 9);
  render::software::draw_automap({}, {{1, 2}, render::PixelFormat::Grey8, pixels.data(), 2});
  EXPECT_EQ(pixels, (Bytes{0, 9, 0}));
  EXPECT_THROW(render::software::draw_automap({}, {{1, 1}, render::PixelFormat::Indexed8, pixels.data(), 1}),
               std::invalid_argument);
}

}  // namespace
}  // namespace mesquite::test
