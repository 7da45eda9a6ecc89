// Meshes, sprites and particles.
#include "render/gl/stage.hpp"

namespace mesquite::render::gl {
namespace {

using Things = Stage;

std::uint8_t red_corner(int x, int y) { return x < 4 && y < 4 ? red : clear; }

TEST_F(Things, AMeshBlendsItsPoses) {
  scene::MeshInstance& mesh = add_mesh(all(red));
  mesh.poses = {0, 1};
  for (const auto& [blend, left] : {std::pair{0.0F, 96}, {0.25F, 112}, {1.0F, 160}}) {
    mesh.blend = blend;
    const Shot shot = shoot();
    EXPECT_EQ(shot.at(left - 1, 128), seen_grey) << blend;
    EXPECT_EQ(shot.at(left, 128), seen_red) << blend;
  }
}

TEST_F(Things, AMeshIsScaledAboutItsOrigin) {
  add_mesh(all(red)).scale = 2;
  EXPECT_EQ(shoot().at(64, 64), seen_red);
  EXPECT_EQ(shoot().at(63, 64), seen_grey);
}

TEST_F(Things, AMeshHasNoInside) {
  add_mesh(all(red)).placement.axes = axes_of({0, 180, 0});
  EXPECT_EQ(shoot().centre(), seen_grey);
}

TEST_F(Things, StrongLightOnAMeshKeepsItsHue) {
  scene::MeshInstance& mesh = add_mesh(all(grey));
  mesh.light = {64, 32, 0};
  EXPECT_EQ(shoot().centre(), (Seen{50, 25, 0}));
  mesh.light = {512, 256, 128};
  EXPECT_EQ(shoot().centre(), (Seen{100, 50, 25}));
}

TEST_F(Things, AMeshIsBrighterWhereItFacesAlongTheWorldsX) {
  scene::MeshInstance& mesh = add_mesh(all(grey), {0, 0, 1});
  EXPECT_EQ(shoot().centre(), seen_grey);
  mesh.placement.axes = axes_of({30, 0, 0});
  EXPECT_EQ(shoot().centre(), (Seen{125, 125, 125}));
  mesh.light = all_axes(32);
  EXPECT_EQ(shoot().centre(), (Seen{37, 37, 37}));
}

TEST_F(Things, ASkinGlowsInTheDark) {
  add_mesh(all(lamp)).light = {};
  EXPECT_EQ(shoot().centre(), seen_lamp);
}

TEST_F(Things, ASkinIsChosenAndRecoloured) {
  scene::MeshInstance& mesh = add_mesh(all(red));
  mesh.skin = 1;
  EXPECT_EQ(shoot().centre(), seen_blue);
  formats::ColourMap colours{};
  mesh.recolour = &colours;
  colours[blue] = green;
  EXPECT_EQ(shoot().centre(), seen_green);
  colours[blue] = red;
  EXPECT_EQ(shoot().centre(), seen_red);
}

TEST_F(Things, OnlyAHoleySkinHasHoles) {
  add_mesh(red_corner);
  EXPECT_EQ(shoot().at(144, 112), (Seen{255, 0, 255}));
  world.meshes.clear();
  add_mesh(red_corner);
  last_mesh->is_holey = true;
  EXPECT_EQ(shoot().at(144, 112), seen_grey);
  EXPECT_EQ(shoot().at(112, 112), seen_red);
}

TEST_F(Things, NoWallHidesTheWeapon) {
  scene::MeshInstance& mesh = add_mesh(all(red));
  mesh.placement.origin.x = 2 * wall_distance;
  EXPECT_EQ(shoot().centre(), seen_grey);
  mesh.is_held = true;
  EXPECT_EQ(shoot().centre(), seen_red);
  mesh.opacity = 0.5F;
  EXPECT_EQ(shoot().centre(), (Seen{150, 50, 50}));
}

TEST_F(Things, ASpriteStandsAboutItsOriginWithHoles) {
  add_sprite(red_corner);
  const Shot shot = shoot();
  EXPECT_EQ(shot.at(96, 96), seen_red);
  EXPECT_EQ(shot.at(126, 112), seen_red);
  EXPECT_EQ(shot.at(95, 96), seen_grey);
  EXPECT_EQ(shot.at(144, 112), seen_grey);
  EXPECT_EQ(shot.at(112, 144), seen_grey);
}

TEST_F(Things, WhatIsSeenThroughIsDrawnFromTheBack) {
  add_sprite(all(red), 32).opacity = 0.5F;
  add_sprite(all(blue), 96).opacity = 0.5F;
  add_mesh(all(green)).opacity = 0.5F;
  EXPECT_EQ(shoot().centre(), (Seen{112, 62, 37}));
}

TEST_F(Things, ParticlesShowAtAnyDistanceUnlessHidden) {
  world.particles = {{{32, 16, 0}, red}, {{200, 0, 0}, green}};
  EXPECT_EQ(shoot().at(64, 128), seen_red);
  EXPECT_EQ(shoot().centre(), seen_grey);
  world.eye.axes = axes_of({0, 180, 0});
  world.particles = {{{-8000, 0, 0}, blue}};
  EXPECT_EQ(shoot().centre(), seen_blue);
}

}  // namespace
}  // namespace mesquite::render::gl
