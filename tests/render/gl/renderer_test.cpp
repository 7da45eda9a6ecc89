// What holds for whole frames, and from one to the next.
#include <cstdlib>
#include <iostream>
#include <limits>

#include "base/error.hpp"
#include "render/gl/cache.hpp"
#include "render/gl/stage.hpp"

namespace mesquite::render::gl {
namespace {

using Frames = Stage;

TEST(CanDraw, OnlyALightmapWorldUnderOverlays) {
  const scene::LightmapWorld world;
  const scene::Overlay overlay;
  EXPECT_TRUE(can_draw({.passes = {world}}));
  EXPECT_TRUE(can_draw({.passes = {world, overlay, overlay}}));
  EXPECT_FALSE(can_draw({}));
  EXPECT_FALSE(can_draw({.passes = {overlay, world}}));
  EXPECT_FALSE(can_draw({.passes = {world, world}}));
}

TEST(Cache, LetsGoOfWhatIsNoLongerDrawn) {
  Cache<int, int> cache(2);
  int made = 0;
  const auto make = [&] { return ++made; };
  cache.find(1, make);
  for (int frame = 0; frame < 4; ++frame) {
    EXPECT_EQ(cache.find(2, make), 2);
    cache.end_frame();
  }
  EXPECT_EQ(cache.find(1, make), 3);
}

TEST_F(Frames, TheTintComesBeforeBothGammas) {
  world.tint = {1, 0, 0};
  world.tint_strength = 0.5F;
  EXPECT_EQ(shoot().centre(), (Seen{177, 50, 50}));
  world.gamma = 2;
  EXPECT_EQ(shoot().centre(), (Seen{124, 10, 10}));
  EXPECT_EQ(shoot(0.25F).centre(), (Seen{213, 113, 113}));
  world.eye.axes = axes_of({0, 180, 0});
  EXPECT_EQ(shoot().centre(), (Seen{64, 0, 0})) << "where there is nothing";
}

TEST_F(Frames, ThePictureSwaysUnderWater) {
  add_panel(add_texture(all(red)));
  const Shot still = shoot();
  world.time = 1;
  EXPECT_EQ(shoot().pixels_unlike(still), 0);
  world.is_submerged = true;
  const Shot swayed = shoot();
  EXPECT_GT(swayed.pixels_unlike(still), 0);
  world.time = 3;
  EXPECT_GT(shoot().pixels_unlike(swayed), 0);
}

TEST_F(Frames, AUsedRendererDrawsAsANewOneDoes) {
  wall().texture = add_texture([](int x, int y) { return (x * y) % 131; });
  add_panel(add_texture(all(green))).placement.origin = {0, 30, 0};
  formats::ColourMap colours{};
  add_mesh(all(red)).recolour = &colours;
  add_sprite(all(blue), 32).opacity = 0.5F;
  for (int step = 0; step < 12; ++step) {
    const auto amount = static_cast<float>(step);
    world.eye.axes = axes_of({0, step % 5 == 4 ? 180 : amount, 0});
    world.styles[0] = 100 + 50 * (step / 3);
    world.lights.assign(step % 2, {.origin = {100, 10 * amount, 0}, .radius = 150});
    world.particles.assign(step % 3, {{20, amount, 8}, lamp});
    world.gamma = step % 4 == 0 ? 0.8F : 1;
    colours.fill(10 * step);
    overlay.marks.assign(step % 2, scene::Fill{{0, 0, 10 * amount, 20}, red});
    if (step == 7) world.colouring = std::make_shared<scene::Colouring>(scene::Colouring{palette, {}, 100});
    if (step == 10) world.map = std::make_shared<formats::LitMap>(*map);
    const Shot used = shoot();
    Renderer fresh;
    EXPECT_EQ(used.pixels_unlike(shoot(fresh)), 0) << step;
  }
}

TEST_F(Frames, WildNumbersLeaveNoTrace) {
  const formats::Picture picture = formats::picture_from_rows(paint(4, 4, all(red)), 4, 4);
  add_panel(add_texture(all(green), formats::LitMap::Finish::Liquid));
  add_mesh(all(red));
  add_sprite(all(blue));
  const scene::LightmapWorld sane = world;
  const Shot before = shoot();
  using Limits = std::numeric_limits<float>;
  for (const float wild : {Limits::quiet_NaN(), Limits::infinity(), -Limits::infinity(), Limits::max(), -1e18F, 0.0F}) {
    const Vec3 far = all_axes(wild);
    const scene::Area area{-wild, -wild, wild, wild};
    overlay.marks = {scene::Stamp{&picture, wild, wild}, scene::Stamp{&picture, 0, 0, wild}, scene::Fill{area},
                     scene::Tiling{area, &picture}, scene::Stroke{wild, 0, -wild, wild}};
    world.lights = {{far, 100}, {{}, wild, wild}, {{}, wild}};
    world.particles = {{far}};
    world.time = world.tint_strength = world.gamma = world.liquid_opacity = wild;
    world.is_submerged = true;
    world.meshes[0].light = world.sprites[0].right = world.parts[0].placement.axes.up = far;
    world.meshes[0].blend = world.meshes[0].opacity = world.meshes[0].scale = wild;
    shoot(wild);
    world.meshes[0].placement.origin = world.sprites[0].origin = world.parts[0].placement.origin = far;
    world.lens = {wild, wild, wild, wild};
    shoot();
    world = sane;
    world.eye.origin = far;
    shoot();
    world = sane;
    overlay.marks.clear();
    EXPECT_EQ(shoot().pixels_unlike(before), 0) << wild;
  }
}

TEST_F(Frames, ASizeBeyondTheDriverIsRefused) {
  renderer.reset();
  offscreen.reset();
  EXPECT_THROW(Offscreen({1 << 20, 1}), DataError);
}

TEST(OffscreenDeathTest, WithNoDriverItSaysWhatToDo) {
  // In a new process, because EGL looks for drivers only once.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto try_without_drivers = [] {
    setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "", 1);
    try {
      const Offscreen offscreen({8, 8});
    } catch (const DataError& error) {
      std::cerr << error.what();
      std::_Exit(2);
    }
  };
  EXPECT_EXIT(try_without_drivers(), testing::ExitedWithCode(2), "--renderer software");
}

}  // namespace
}  // namespace mesquite::render::gl
