// The depths and labels of lightmapped worlds, in the palette and in true colour.
#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "room.hpp"

namespace mesquite::test {
namespace {

// Each kind of thing has a colour of its own, so the picture says what the layers should.
class LightmapLayers : public testing::TestWithParam<bool>, public LitRoom {
 protected:
  using Finish = formats::LitMap::Finish;
  static constexpr scene::Label monster = 20;
  static constexpr scene::Label flame = 21;

  LightmapLayers() {
    auto colouring = std::make_shared<scene::Colouring>(*world.colouring);
    colouring->is_true_colour = GetParam();
    world.colouring = colouring;
  }

  static Texels with_holes(int colour) {
    return [=](int s, int t, int) { return (s / 2 + t / 2) % 2 == 0 ? colour : 255; };
  }

  void level_face(int colour, float z, Finish finish = Finish::Solid) {
    face(texture(all_of_colour(colour), finish), {{1, 400, z}, {1, -400, z}, {200, -400, z}, {200, 400, z}},
         {{0, 0, z < 0 ? 1.0F : -1.0F}, -std::abs(z)}, {1, 0, 0}, {0, 1, 0});
  }

  void furnish() {
    level_face(40, -30);
    level_face(70, 50);
    wall(texture(all_of_colour(100)), 200, 400);
    wall(texture(with_holes(130), Finish::Fence), 48, 12);
    mesh(with_holes(160), 32, true).label = monster;
    scene::SpriteInstance& fire = sprite(with_holes(190), 40);
    fire.origin.y = 10;
    fire.label = flame;
    scene::MeshInstance& gun = mesh(all_of_colour(220), 60);
    gun.placement.origin.y = -14;
    gun.is_held = true;
  }
};

TEST_P(LightmapLayers, AreThoseOfWhatEachPixelShows) {
  furnish();
  const Sensed sensed = sense(frame(), viewport);
  std::array<int, 7> counts{};
  for (int y = 0; y < viewport.height; ++y) {
    const float upwards = (48 - static_cast<float>(y) - 0.5F) / 64;
    const std::array<std::pair<scene::Label, float>, 7> by_colour{{{scene::labels::floor, -30 / upwards},
                                                                   {scene::labels::ceiling, 50 / upwards},
                                                                   {scene::labels::wall, 200},
                                                                   {scene::labels::wall, 48},
                                                                   {monster, 32},
                                                                   {flame, 40},
                                                                   {scene::labels::weapon, 0}}};
    for (int x = 0; x < viewport.width; ++x) {
      const int kind = (sensed.image.at(x, y) - 25) / 30;
      const auto [label, depth] = by_colour.at(kind);
      ++counts[kind];
      ASSERT_EQ(sensed.label(x, y), label) << x << "," << y;
      ASSERT_NEAR(sensed.depth(x, y), depth, depth / 1000) << x << "," << y;
    }
  }
  EXPECT_GT(std::ranges::min(counts), 20);
}

TEST_P(LightmapLayers, TellTheSkyFromWhereThereIsNothing) {
  level_face(70, 50, Finish::Sky);
  const Sensed sensed = sense(frame(), viewport);
  EXPECT_EQ(sensed.depth(64, 0), render::sky_depth);
  EXPECT_EQ(sensed.depth(64, 95), 0);
  EXPECT_EQ(std::ranges::count(sensed.labels, scene::labels::sky), 128 * 96);
}

TEST_P(LightmapLayers, WaverWithThePictureUnderWater) {
  furnish();
  const Sensed still = sense(frame(), viewport);
  world.is_submerged = true;
  const Sensed sensed = sense(frame(), viewport);
  EXPECT_NE(sensed.labels, still.labels);
  for (std::size_t i = 0; i < sensed.labels.size(); ++i) {
    ASSERT_EQ(sensed.labels[i] == monster, std::abs(sensed.image.pixels[i] - 160) < 15) << i;
    ASSERT_EQ(sensed.labels[i] == monster, std::abs(sensed.depths[i] - 32) < 0.01) << i;
  }
}

TEST_P(LightmapLayers, AreTheSameOnAnyThreadsAndWithoutThePicture) {
  furnish();
  constexpr scene::Viewport size{150, 200};
  const Sensed expected = sense(frame(size), size);
  EXPECT_EQ(difference(expected.image, picture_of(frame(size), size)), "");
  for (const auto* kernels : render::software::supported_kernels()) {
    render::software::Renderer renderer({.threads = 3, .kernels = kernels});
    EXPECT_TRUE(sense(frame(size), size, renderer).has_layers_of(expected));
    EXPECT_TRUE(sense(frame(size), size, renderer, false).has_layers_of(expected));
  }
}

INSTANTIATE_TEST_SUITE_P(InTrueColour, LightmapLayers, testing::Bool());

}  // namespace
}  // namespace mesquite::test
