// Properties of the pictures of real, random and damaged maps.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <deque>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "stage.hpp"
#include "support/map_builder.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

using render::software::plain_kernels;
using render::software::Renderer;
using render::software::Tuning;
using scene::classic_viewport;
using scene::Viewport;

void add_overlay(scene::Frame& frame, const scene::SectorArt& art) {
  frame.overlay().marks = {scene::Tiling{{-500, 168, 900, 200}, art.flat_picture(art.find_flat("GRNROCK"))},
                           scene::Stamp{.picture = art.find_picture("STBAR"), .y = 168},
                           scene::Stamp{.picture = art.find_picture("M_DOOM"), .x = 9.3F, .y = 4.6F, .scale = 0.7F},
                           scene::Stroke{-30, 170, 400, 13, 176}, scene::Stroke{150, -9, 170, 300, 176}};
}

TEST(WholeMaps, ThreadsStripsAndInstructionSetsGiveThePlainPixels) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  std::deque<Renderer> renderers;
  for (const auto* kernels : render::software::supported_kernels())
    renderers.emplace_back(Tuning{.threads = 1, .kernels = kernels});
  renderers.emplace_back(2);
  renderers.emplace_back(Tuning{.threads = 5, .strip_width = 37});

  std::mt19937 random(1);
  for (const Name8 name : {"MAP01", "MAP12", "MAP28"}) {
    Stage stage(game, game.map(name));
    stage.populate();
    for (const Viewport viewport : {classic_viewport, {1280, 720}, classic_viewport, {701, 333}, {84, 84}}) {
      stage.stand_somewhere(random);
      scene::Frame frame = stage.frame(viewport, 168);
      add_overlay(frame, game.art);
      Renderer plain(Tuning{.threads = 1, .kernels = &plain_kernels, .strip_width = viewport.width});
      const Image expected = picture_of(frame, viewport, plain);
      for (std::size_t i = 0; i < renderers.size(); ++i) {
        ASSERT_EQ(difference(picture_of(frame, viewport, renderers[i]), expected), "")
            << name.text() << " at " << viewport.width << ", renderer " << i;
      }
    }
  }
}

// The mean difference in green between blocks of 8 by 8 classic pixels, and the same part of a larger picture.
double coarse_difference(const Image& classic, const Image& large, const Viewport& viewport,
                         const formats::Palette& palette) {
  const scene::CanvasPlacement canvas(viewport);
  double total = 0;
  for (int top = 0; top < 200; top += 8) {
    for (int left = 0; left < 320; left += 8) {
      int sum = 0;
      for (int i = 0; i < 64; ++i) {
        const int x = left + i % 8;
        const int y = top + i / 8;
        sum += palette[classic.at(x, y)].green -
               palette[large.at(canvas.left + (x + 0.5) * canvas.x_scale, (y + 0.5) * canvas.y_scale)].green;
      }
      total += std::abs(sum);
    }
  }
  return total / (320 * 200);
}

TEST(WholeMaps, TheMiddleOfAWideScreenShowsWhatTheClassicOneDoes) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  Stage stage(game, game.map("MAP02"));
  stage.populate();
  std::mt19937 random(2);
  for (const Viewport viewport : {Viewport{854, 480}, {1920, 1080}, {3840, 2160}, {2560, 720}}) {
    stage.stand_somewhere(random);
    const Image classic = picture_of(stage.frame(classic_viewport), classic_viewport);
    const Image large = picture_of(stage.frame(viewport), viewport);
    EXPECT_LT(coarse_difference(classic, large, viewport, game.art.palette(0)), 2) << viewport.width;
  }
}

// The original's angles have 8192 steps, so at this size its walls would jump by whole pixels as the eye turns.
TEST(WholeMaps, ALongWallsEdgeIsStraightAndSteadyAt4K) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  MapBuilder map;
  map.add({.x = -15000, .y = -512, .width = 30000, .depth = 600});
  Stage stage(game, map.load());
  // Walls without textures are index 0, and nothing in the floor is.
  for (scene::SideLook& side : stage.sides) side.middle = scene::no_texture;
  stage.sectors[0].floor_flat = game.art.find_flat("NUKAGE1");
  stage.world.fixed_colour_map = 1;

  const Viewport viewport{3840, 2160};
  const scene::CanvasPlacement canvas(viewport);
  for (const double turn : {0.5, 0.5002, 0.5004}) {
    stage.stand_at(14000, 0, {static_cast<std::uint32_t>(turn / (2 * std::numbers::pi) * 0x1p32)});
    const Image image = picture_of(stage.frame(viewport), viewport);
    for (int x = 800; x < 2400; x += 7) {
      const double ray = (x + 0.5 - 1920) / (160 * canvas.x_scale);
      const double depth = 88 / (std::sin(turn) - ray * std::cos(turn));
      int y = viewport.height;
      while (image.at(x, y - 1) != 0) --y;
      ASSERT_NEAR(y, 1080 + 41 * 160 * canvas.y_scale / depth, 0.51) << "column " << x;
    }
  }
}

TEST(WholeMaps, ThousandsOfSpritesAreAllDrawn) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  MapBuilder map;
  map.add({.x = -64, .y = -1024, .width = 2048, .depth = 2048});
  Stage stage(game, map.load());
  for (int i = 0; i < 5000; ++i) stage.put(GameArt::barrel, 1500 + i % 400, i % 1000 - 500);
  const Image crowd = picture_of(stage.frame(classic_viewport), classic_viewport);
  stage.put(GameArt::cyberdemon, 200, 0);
  EXPECT_NE(difference(crowd, picture_of(stage.frame(classic_viewport), classic_viewport)), "");
}

void scramble_looks(Stage& stage, std::mt19937& random) {
  const auto any = [&] {
    const unsigned shift = random() % 16;
    return Fixed{static_cast<std::int32_t>(random()) >> shift};
  };
  for (int i = 0; i < 4; ++i) {
    scene::SectorLook& sector = stage.sectors[random() % stage.sectors.size()];
    sector = {any(), any(), scene::FlatId(random() % 300), stage.world.sky_flat, static_cast<std::int16_t>(random())};
    scene::SideLook& side = stage.sides[random() % stage.sides.size()];
    side = {any(), any(), scene::TextureId(random() % 3000), scene::no_texture, scene::TextureId(random() % 3000)};
    stage.sprites[random() % stage.sprites.size()].z = any();
  }
  if (random() % 4 == 0) stage.world.eye_z = any();
  if (random() % 8 == 0) stage.world.eye = {any(), any()};
  if (random() % 4 == 0) stage.world.eye = stage.map.vertices.at(random() % stage.map.vertices.size());
  if (random() % 4 == 0) stage.world.facing = 45_deg * static_cast<int>(random() % 8);
  if (random() % 4 == 0) stage.weapon[0] = {any(), any(), {.sprite = GameArt::pistol, .fuzzy = random() % 2 == 0}};
  stage.world.fixed_colour_map = random() % 8 == 0 ? static_cast<int>(random()) : 0;
}

// A pixel that is never drawn would show what its renderer drew before, and so differ.
TEST(WholeMaps, DamagedMapsGiveEveryPixelAValueAtAnySize) {
  REQUIRE_INSTALLED_GAME(file, "freedoom2.wad");
  const GameArt game(file);
  constexpr std::array<Viewport, 8> viewports{
      {classic_viewport, {200, 120}, classic_viewport, {1, 1}, {16384, 2}, {2, 16384}, {65, 33, 0.25}, {333, 201}}};
  std::mt19937 random(3);
  const vfs::Wad whole = with_nodes(wad_of(random_map(6, random)));
  Renderer used(Tuning{.threads = 2, .strip_width = 50});
  int maps_drawn = 0;
  for (int round = 0; round < 400; ++round) {
    formats::doom::Map map;
    const vfs::Wad wad = with_damaged_lump(whole, random);
    const auto read = [&] { map = formats::doom::read_map(wad.lumps(), ignore_warning); };
    if (!data_error_from(read).empty() || map.things.empty()) continue;
    Stage stage(game, std::move(map));
    stage.populate();
    stage.stand_somewhere(random);
    scramble_looks(stage, random);
    const Viewport viewport = viewports.at(maps_drawn++ % viewports.size());
    const scene::Frame frame = stage.frame(viewport);
    Renderer fresh(Tuning{.threads = 1, .kernels = &plain_kernels});
    ASSERT_EQ(difference(picture_of(frame, viewport, used), picture_of(frame, viewport, fresh)), "")
        << "round " << round;
  }
  EXPECT_GT(maps_drawn, 50);
}

}  // namespace
}  // namespace mesquite::test
