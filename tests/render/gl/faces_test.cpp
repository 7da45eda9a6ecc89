// Walls, liquids, the sky and moving parts, and the light on them.
#include <cmath>
#include <numbers>

#include "render/gl/stage.hpp"

namespace mesquite::render::gl {
namespace {

using Faces = Stage;
using Finish = formats::LitMap::Finish;

std::uint8_t quarters(int x, int y) { return y < 32 ? (x < 32 ? red : green) : (x < 32 ? blue : grey); }

TEST_F(Faces, ATextureRepeatsTheRightWayUp) {
  wall().texture = add_texture(quarters);
  const Shot shot = shoot();
  EXPECT_EQ(shot.at(16, 16), seen_red);
  EXPECT_EQ(shot.at(48, 16), seen_green);
  EXPECT_EQ(shot.at(208, 240), seen_blue);
  EXPECT_EQ(shot.pixels[0] >> 24, 0xFFU);
}

TEST_F(Faces, TheLensPlacesThePicture) {
  add_panel(add_texture(all(red)));
  world.lens = {.focal_x = 128, .focal_y = 64, .centre_x = 100, .centre_y = 50};
  const Shot shot = shoot();
  EXPECT_EQ(shot.at(68, 34), seen_red);
  EXPECT_EQ(shot.at(131, 65), seen_red);
  EXPECT_EQ(shot.at(67, 34), seen_grey);
  EXPECT_EQ(shot.at(131, 66), seen_grey);
}

TEST_F(Faces, LightIsColoured) {
  colour_light({192, 64, 0});
  EXPECT_EQ(shoot().centre(), (Seen{150, 50, 0}));
}

TEST_F(Faces, LightIsSmoothBetweenSamples) {
  map->light = paint(17, 17, [](int x, int y) { return 8 * x + 4 * y; });
  const Shot shot = shoot();
  for (const int x : {0, 8, 100, 255}) {
    const int level = 100 * (x / 2 + 200 / 4) / 128;
    EXPECT_EQ(shot.at(x, 200), (Seen{level, level, level})) << x;
  }
}

TEST_F(Faces, LightFollowsItsStyleUpToTwiceNormal) {
  for (const auto& [style, level] : {std::pair{256, 100}, {128, 50}, {0, 0}, {512, 200}, {1024, 200}}) {
    world.styles[0] = style;
    EXPECT_EQ(shoot().centre(), (Seen{level, level, level})) << style;
  }
}

TEST_F(Faces, APointLightComesAndGoes) {
  world.lights = {{.origin = {wall_distance - 10, 64, 64}, .radius = 74}};
  const Shot lit = shoot();
  EXPECT_EQ(lit.at(64, 64), (Seen{150, 150, 150}));
  EXPECT_EQ(lit.at(192, 192), seen_grey);
  world.lights.clear();
  EXPECT_EQ(shoot().at(64, 64), seen_grey);
}

TEST_F(Faces, GlowingTexelsIgnoreLight) {
  wall().texture = add_texture([](int x, int /*y*/) { return x < 32 ? lamp : grey; });
  world.styles[0] = 0;
  EXPECT_EQ(shoot().at(16, 16), seen_lamp);
  EXPECT_EQ(shoot().at(48, 16), seen_black);
  world.styles[0] = 512;
  EXPECT_EQ(shoot().at(16, 16), seen_lamp);
}

TEST_F(Faces, OneWithoutALightmapIsUnlit) {
  wall().s.samples = wall().t.samples = 0;
  world.styles[0] = 0;
  EXPECT_EQ(shoot().centre(), seen_grey);
}

TEST_F(Faces, TexturesAreFilteredNearAndFar) {
  wall().texture = add_texture([](int x, int /*y*/) { return x % 4 == 0 ? 100 : black; });
  world.lens.focal_x = world.lens.focal_y = 16;
  EXPECT_EQ(shoot().centre(), (Seen{50, 50, 50}));
  world.lens.focal_x = world.lens.focal_y = 128 * 64;
  EXPECT_EQ(shoot().centre(), seen_grey);
}

TEST_F(Faces, ATextureCyclesAndASwitchChoosesTheOtherCycle) {
  const std::uint32_t first = add_texture(all(red));
  const std::uint32_t second = add_texture(all(green));
  const std::uint32_t switched = add_texture(all(blue));
  map->textures[first].cycle = {first, second};
  map->textures[first].switched_cycle = {switched};
  scene::PartInstance& button = add_panel(first);
  EXPECT_EQ(shoot().centre(), seen_red);
  world.time = 0.3;
  EXPECT_EQ(shoot().centre(), seen_green);
  button.is_switched = true;
  EXPECT_EQ(shoot().centre(), seen_blue);
}

TEST_F(Faces, ALiquidRipplesUnlit) {
  wall().texture = add_texture([](int x, int /*y*/) { return 2 * x; }, Finish::Liquid);
  world.styles[0] = 0;
  world.time = 1e6 + 1;
  const Shot shot = shoot();
  for (int y = 0; y < 128; y += 9) {
    const int level = rounded(4 * (20 + 8 + 8 * std::sin(2 * std::numbers::pi * (y + 0.5 + 20 * world.time) / 128)));
    EXPECT_EQ(shot.at(20, y), (Seen{level, level, level})) << y;
  }
}

TEST_F(Faces, ALiquidMayBeSeenThrough) {
  add_panel(add_texture(all(red), Finish::Liquid));
  EXPECT_EQ(shoot().centre(), seen_red);
  world.liquid_opacity = 0.5F;
  EXPECT_EQ(shoot().centre(), (Seen{150, 50, 50}));
}

TEST_F(Faces, TheSkysLayersDriftAtTheirOwnSpeeds) {
  // The back layer is a ramp, and the front one is clear but for a red stripe.
  const Pattern layers = [](int x, int /*y*/) { return x >= 128 ? x - 128 : x >= 32 && x < 48 ? int{red} : 0; };
  wall().texture = add_texture(layers, Finish::Sky, 256, 128);
  // Straight ahead, both are at 378, which is texel 122, before they drift.
  EXPECT_EQ(shoot().centre(), (Seen{243, 243, 243}));
  world.time = 2;
  EXPECT_EQ(shoot().centre(), (Seen{19, 19, 19}));
  const int level = rounded(2 * (378 / std::hypot(1, 3 * 63.5 / 128) + 16 - 128 - 0.5));
  EXPECT_EQ(shoot().at(128, 64), (Seen{level, level, level}));
  world.time = 3;
  EXPECT_EQ(shoot().centre(), seen_red);
}

TEST_F(Faces, AFenceHasHolesWithNoFringe) {
  add_panel(add_texture([](int x, int /*y*/) { return x < 16 ? red : clear; }, Finish::Fence));
  const Shot shot = shoot();
  for (int x = 100; x < 156; ++x) EXPECT_EQ(shot.at(x, 128), x < 128 ? seen_red : seen_grey) << x;
}

TEST_F(Faces, APartMovesTurnsAndFades) {
  scene::PartInstance& door = add_panel(add_texture(all(red)));
  door.placement.origin = {0, 32, 0};
  EXPECT_EQ(shoot().at(64, 128), seen_red);
  EXPECT_EQ(shoot().centre(), seen_grey);
  door.placement = {.axes = axes_of({30, 0, 0})};
  EXPECT_EQ(shoot().at(128, 202), seen_red);
  door.opacity = 0.25F;
  EXPECT_EQ(shoot().at(128, 202), (Seen{125, 75, 75}));
  door.placement = {.origin = {100, 0, 0}};
  EXPECT_EQ(shoot().centre(), seen_grey) << "it is behind the wall";
}

TEST_F(Faces, APartMayBeOfAnotherMap) {
  add_panel(add_texture(all(red)));
  world.parts[0].map = std::make_shared<formats::LitMap>(*map);
  map->textures[1] = map->textures[0];
  EXPECT_EQ(shoot().centre(), seen_red);
}

TEST_F(Faces, ATextureBeyondTheDriversLimitIsShrunk) {
  wall().texture = add_texture([](int x, int /*y*/) { return x < 128 ? red : green; }, Finish::Solid, 1 << 16, 8);
  EXPECT_EQ(shoot().at(64, 128), seen_red);
  EXPECT_EQ(shoot().at(192, 128), seen_green);
}

}  // namespace
}  // namespace mesquite::render::gl
