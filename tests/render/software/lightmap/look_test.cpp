// What each thing in a lightmapped world looks like.
#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "room.hpp"

namespace mesquite::test {
namespace {

using Finish = formats::LitMap::Finish;

int by_column(int s, int, int) { return 100 + s; }
int by_row(int, int t, int) { return 100 + t; }
int left_half_clear(int s, int, int) { return s % 16 < 8 ? 255 : 200; }

class LightmapLook : public testing::Test, public LitRoom {
 protected:
  void backdrop(float depth = 64) { wall(texture(all_of_colour(40)), depth, 2 * depth); }

  // The box around all but the backdrop.
  Region in_front() const { return changed_region(picture(), {128, 96, Bytes(128 * 96, 40)}); }
};

TEST_F(LightmapLook, WhereNoFaceIsShowsIndexZero) {
  wall(texture(all_of_colour(90)), 64, 10);
  EXPECT_EQ(changed_region(picture(), {128, 96, Bytes(128 * 96, 0)}), (Region{54, 38, 74, 58}));
}

TEST_F(LightmapLook, TexturesOfAnySizeRepeatTexelForTexelLitOrNot) {
  auto& shown = wall(texture([](int s, int t, int) { return s + 5 * t; }, Finish::Solid, 24, 40), 64);
  for (const bool is_lit : {true, false}) {
    if (!is_lit) shown.s.samples = shown.t.samples = 0;
    const Image image = picture();
    for (int y = 0; y < 96; ++y)
      for (int x = 0; x < 128; ++x) ASSERT_EQ(image.at(x, y), (x + 8) % 24 + 5 * ((y + 32) % 40)) << x << ", " << y;
  }
}

TEST_F(LightmapLook, ASlantedWallIsInPerspective) {
  face(texture(by_column, Finish::Solid, 128, 8), {{0, 16, 99}, {127, 16, 99}, {127, 16, -99}, {0, 16, -99}},
       {{0, -1, 0}, -16}, {1, 0, 0}, {0, 0, 1});
  constexpr scene::Viewport large{1280, 16};
  const Image image = picture_of(frame(large), large);
  for (int x = 0; x < 550; ++x) ASSERT_NEAR(image.at(x, 8), 99.5 + 16 * 640 / (639.5 - x), 1.2) << x;
}

TEST_F(LightmapLook, FurtherFacesUseSmallerMips) {
  wall(texture([](int, int, int mip) { return 100 + mip; }), 0);
  for (int mip = 0; const float distance : {63.0F, 65.0F, 165.0F, 325.0F}) {
    world.eye.origin.x = -distance;
    EXPECT_EQ(middle(), 100 + mip++);
  }
}

TEST_F(LightmapLook, LightIsInterpolatedBetweenSamples) {
  const int across = wall(texture(all_of_colour(100)), 64).s.samples;
  light[across * across / 2] += 64;
  const Image image = picture();
  EXPECT_EQ(image.at(64, 48), 116);
  EXPECT_EQ(image.at(72, 48), 108);
  EXPECT_EQ(image.at(64, 40), 108);
  EXPECT_EQ(image.at(56, 56), 104);
  EXPECT_EQ(image.at(80, 48), 100);
}

TEST_F(LightmapLook, StylesScaleTheLightUpToALimit) {
  wall(texture(all_of_colour(100)), 64);
  world.styles[0] = 0;
  EXPECT_EQ(middle(), 69);
  world.styles[0] = 1024;
  EXPECT_EQ(middle(), 132);
}

TEST_F(LightmapLook, APointLightBrightensOnlyWhatIsNear) {
  backdrop();
  world.lights = {{{54, 0, 0}, 42, 0}};
  EXPECT_EQ(middle(), 48);
  EXPECT_EQ(picture().at(10, 48), 40);
}

TEST_F(LightmapLook, ANearerWallHidesAFurtherOne) {
  wall(texture(all_of_colour(90)), 32, 4);
  backdrop();
  EXPECT_EQ(in_front(), (Region{56, 40, 72, 56}));
}

TEST_F(LightmapLook, LiquidsRippleAndIgnoreLight) {
  wall(texture(by_column, Finish::Liquid, 120, 24), 64);
  world.styles[0] = 0;
  world.time = 1.5;
  const Image image = picture();
  for (int y = 0; y < 96; ++y)
    ASSERT_NEAR(image.at(70, y), 114 + 8 * std::sin(2 * std::numbers::pi * (y - 48 + 30) / 128), 1) << y;
}

TEST_F(LightmapLook, TheSkysFrontLayerMovesTwiceAsFastAndHasGaps) {
  const auto layers = [](int s, int, int) { return s >= 128 ? s : (s < 20 ? s : 0); };
  face(texture(layers, Finish::Sky, 256, 128), {{99, 99, 64}, {99, -99, 64}, {-99, -99, 64}, {-99, 99, 64}},
       {{0, 0, -1}, -64}, {1, 0, 0}, {0, 1, 0});
  world.eye.axes = axes_of({-90, 0, 0});
  world.time = 1;
  EXPECT_NEAR(middle(), 16, 1);
  world.time = 3;
  EXPECT_NEAR(middle(), 128 + 24, 1);
  EXPECT_NEAR(picture().at(64, 80), 128 + 24 + 378 * 32.5 / std::hypot(32.5, 3 * 64), 1);
}

TEST_F(LightmapLook, AFenceHasHolesOnlyWhereItsTextureDoes) {
  wall(texture([](int s, int, int) { return s < 8 ? 255 : 250; }, Finish::Fence), 64).styles[0] = 1;
  backdrop(100);
  world.styles[1] = 512;
  EXPECT_EQ(picture().at(66, 48), 40);
  EXPECT_EQ(picture().at(76, 48), 254);
}

TEST_F(LightmapLook, APartMovesAndShowsInFrontOfAWallThatItIsFlushWith) {
  backdrop();
  wall(texture(all_of_colour(90)), 0, 8);
  scene::PartInstance& part = detach();
  part.placement.origin = {64, -10, 0};
  EXPECT_EQ(in_front(), (Region{66, 40, 82, 56}));
  part.placement.origin.x = 65;
  EXPECT_EQ(picture().at(74, 48), 40);
}

TEST_F(LightmapLook, APartTurnsAndSwitchesItsTexture) {
  const std::uint32_t other = texture(by_row);
  wall(texture(by_column), 64);
  map->textures.back().switched_cycle = {other};
  scene::PartInstance& part = detach();
  part.placement.axes = axes_of({0, 0, 180});
  EXPECT_EQ(picture().at(60, 42), 103);
  part.is_switched = true;
  EXPECT_EQ(picture().at(60, 42), 105);
}

TEST_F(LightmapLook, AMeshShowsItsSkinFromTheFrontOnly) {
  backdrop(100);
  scene::MeshInstance& shown = mesh([](int s, int t, int) { return s + 15 * t; }, 64);
  EXPECT_EQ(in_front(), (Region{56, 40, 72, 56}));
  EXPECT_EQ(picture().at(59, 45), 3 + 15 * 5);
  shown.placement.axes = axes_of({0, 180, 0});
  EXPECT_EQ(middle(), 40);
}

TEST_F(LightmapLook, AMeshBlendsItsPosesAndScales) {
  backdrop(100);
  scene::MeshInstance& shown = mesh(all_of_colour(90), 64);
  shown.poses = {0, 1};
  shown.blend = 0.25;
  shown.scale = 2;
  EXPECT_EQ(in_front(), (Region{64, 32, 96, 64}));
}

TEST_F(LightmapLook, AMeshIsShadedSmoothlyTowardsTheLight) {
  scene::MeshInstance& shown = mesh(all_of_colour(100), 64);
  shown.poses = {1, 1};
  shown.light = {32, 64, 96};
  const Image image = picture();
  for (int x = 0; x < 16; ++x) EXPECT_EQ(image.at(88 + x, 48), 85 + x);
}

TEST_F(LightmapLook, AMeshIsRecolouredAndMayHaveHoles) {
  backdrop(100);
  formats::ColourMap recolour{};
  recolour[200] = 77;
  recolour[255] = 255;
  mesh(left_half_clear, 64, true).recolour = &recolour;
  EXPECT_EQ(in_front(), (Region{64, 40, 72, 56}));
  EXPECT_EQ(middle(), 77);
}

TEST_F(LightmapLook, TheNearerOfTwoMeshesShowsAndNoWallHidesAHeldOne) {
  backdrop();
  mesh(all_of_colour(90), 80);
  EXPECT_EQ(middle(), 40);
  mesh(all_of_colour(91), 30);
  mesh(all_of_colour(92), 50);
  EXPECT_EQ(middle(), 91);
  mesh(all_of_colour(93), 80).is_held = true;
  EXPECT_EQ(middle(), 93);
}

TEST_F(LightmapLook, ASpriteHasHolesAndHidesBehindWalls) {
  backdrop(100);
  scene::SpriteInstance& shown = sprite(left_half_clear, 64);
  EXPECT_EQ(in_front(), (Region{64, 40, 72, 56}));
  EXPECT_EQ(middle(), 200);
  shown.origin.x = 101;
  EXPECT_EQ(middle(), 40);
}

TEST_F(LightmapLook, ParticlesShrinkWithDistanceBetweenLimits) {
  backdrop(1000);
  constexpr scene::Viewport large{640, 40};
  for (const auto& [depth, side] : {std::pair{4.0F, 0}, {10, 8}, {128, 4}, {900, 2}, {1001, 0}}) {
    world.particles = {{{depth, 0, 0}, 7}};
    EXPECT_EQ(std::ranges::count(picture_of(frame(large), large).pixels, 7), side * side) << depth;
  }
}

TEST_F(LightmapLook, ClearThingsBlendFromBackToFront) {
  wall(texture(all_of_colour(120), Finish::Liquid), 50, 20);
  backdrop();
  world.liquid_opacity = 0.25;
  EXPECT_EQ(middle(), 60);
  mesh(all_of_colour(200), 40).opacity = 0.5;
  EXPECT_EQ(middle(), 130);
  sprite(all_of_colour(80), 60).opacity = 0.5;
  EXPECT_EQ(middle(), 138);
  world.meshes[0].opacity = world.sprites[0].opacity = 0;
  EXPECT_EQ(middle(), 60);
}

TEST_F(LightmapLook, UnderWaterAStraightEdgeSways) {
  wall(texture(all_of_colour(90)), 64, 32);
  world.is_submerged = true;
  constexpr scene::Viewport size{320, 200};
  const Image image = picture_of(frame(size), size);
  std::vector<int> edges;
  for (int y = 36; y < 164; ++y)
    edges.push_back(std::ranges::find(std::span(image.pixels).subspan(y * 320), 90) - std::span(image.pixels).begin() -
                    y * 320);
  EXPECT_NEAR(std::ranges::max(edges) - std::ranges::min(edges), 5, 1);
  world.time = 1;
  EXPECT_NE(difference(image, picture_of(frame(size), size)), "");
}

TEST_F(LightmapLook, OverlaysAreDrawnAsOverAnythingElse) {
  backdrop();
  Bytes rows(30 * 50);
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = i % 251;
  const formats::Picture art = formats::picture_from_rows(rows, 30, 50, 3);
  const scene::Overlay overlay{{scene::Stamp{&art, 20, 10}, scene::Fill{{100, 150, 120, 190}, 9},
                                scene::Shade{{30, 70, 300, 90}, &world.colouring->light_tables[5]},
                                scene::Stroke{5, 100, 310, 130, 8}}};
  for (const scene::Viewport size : {scene::classic_viewport, scene::Viewport{701, 333}}) {
    scene::Frame over_world = frame(size);
    over_world.passes.emplace_back(overlay);
    const scene::Frame over_fill{{scene::Overlay{{scene::Fill{scene::CanvasPlacement(size).visible, 40}}}, overlay}};
    EXPECT_EQ(difference(picture_of(over_world, size), picture_of(over_fill, size)), "");
  }
}

}  // namespace
}  // namespace mesquite::test
