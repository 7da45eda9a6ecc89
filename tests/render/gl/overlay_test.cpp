// Overlays, held against the software renderer's.
#include <numeric>

#include "render/gl/stage.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::render::gl {
namespace {

class Overlays : public Stage {
 protected:
  Overlays() {
    viewport = {800, 450};
    world.lens = {400, 400, 400, 225};
  }

  formats::Picture picture(int width, int height, const Pattern& pattern) {
    return formats::picture_from_rows(paint(width, height, pattern), width, height, clear);
  }

  // Over the wall's grey.
  Shot shoot_in_software() {
    scene::Overlay all = overlay;
    all.marks.insert(all.marks.begin(), scene::Fill{scene::CanvasPlacement(viewport).visible, grey});
    Shot shot{viewport.width, std::vector<std::uint32_t>(viewport.width * viewport.height)};
    software::Renderer(1).draw({.passes = {all}, .palette = &palette},
                               {.viewport = viewport,
                                .pixels = reinterpret_cast<std::uint8_t*>(shot.pixels.data()),
                                .pitch = viewport.width * sizeof(std::uint32_t)});
    return shot;
  }

  int pixels_unlike_software() {
    const Shot shot = shoot();
    const Shot expected = shoot_in_software();
    int count = 0;
    for (int y = 0; y < viewport.height; ++y) {
      for (int x = 0; x < viewport.width; ++x) count += shot.at(x, y) == expected.at(x, y) ? 0 : 1;
    }
    return count;
  }

  formats::Picture solid = picture(13, 7, [](int x, int y) { return (x * 17 + y * 29) % 131; });
  formats::Picture holey = picture(9, 11, [](int x, int y) { return (x + y) % 3 == 2 ? clear : red + x % 3; });
};

TEST_F(Overlays, StampsFallOnTheSamePixelsAsInSoftware) {
  formats::ColourMap reversed;
  std::iota(reversed.rbegin(), reversed.rend(), 0);
  holey.origin_x = 4;
  holey.origin_y = -2;
  overlay.marks = {scene::Stamp{.picture = &solid, .x = -58, .y = -3},
                   scene::Stamp{.picture = &solid, .x = 20, .y = 120, .scale = 8},
                   scene::Stamp{.picture = &holey, .x = 100, .y = 60, .scale = 10},
                   scene::Stamp{.picture = &holey, .x = 200.25F, .y = 10, .mirrored = true},
                   scene::Stamp{.picture = &holey, .x = 220, .y = 10, .recolour = &reversed},
                   scene::Stamp{.picture = &solid, .x = 200, .y = 92, .scale = 8, .clip = {{210, 95, 290, 140}}}};
  EXPECT_EQ(pixels_unlike_software(), 0);
}

TEST_F(Overlays, SoDoFillsTilingsAndStrokes) {
  overlay.marks = {scene::Tiling{{-50, 3, 200, 150}, &solid}, scene::Fill{{10, 20, 30.5F, 40}, red},
                   scene::Fill{{300, 190, 1000, 1000}, clear}, scene::Stroke{-500, 0, 900, 170, green},
                   scene::Stroke{90, 190, 70, 5, blue, {0, 50, 320, 150}}};
  EXPECT_EQ(pixels_unlike_software(), 0);
}

TEST_F(Overlays, AShadeDarkensWhatCameBefore) {
  formats::ColourMap halved{};
  for (int index = 0; index < red; ++index) halved[index] = index / 2;
  overlay.marks = {scene::Shade{{0, 0, 160, 200}, &halved}, scene::Fill{{0, 0, 320, 50}, red}};
  const Shot shot = shoot();
  EXPECT_EQ(shot.at(300, 300), (Seen{48, 48, 48}));
  EXPECT_EQ(shot.at(500, 300), seen_grey);
  EXPECT_EQ(shot.at(300, 50), seen_red);
}

TEST_F(Overlays, TheyAloneFollowTheFramesPalette) {
  overlay.marks = {scene::Fill{{0, 0, 320, 50}, grey}};
  shoot();
  palette[grey] = palette[blue];
  EXPECT_EQ(shoot().at(300, 50), seen_blue);
  EXPECT_EQ(shoot().at(300, 300), seen_grey);
}

TEST_F(Overlays, APicturesAddressMayBeAnothersInTheNextMap) {
  overlay.marks = {scene::Stamp{.picture = &solid, .scale = 4}};
  shoot();
  solid = holey;
  world.map = std::make_shared<formats::LitMap>(*map);
  EXPECT_EQ(pixels_unlike_software(), 0);
}

TEST_F(Overlays, ThereMayBeMorePicturesAndColoursThanFitAtOnce) {
  const std::array pictures{picture(4096, 2100, all(red)), picture(1500, 1500, all(green))};
  overlay.marks = {scene::Stamp{.picture = &pictures[0], .scale = 1.0F / 16},
                   scene::Stamp{.picture = &pictures[1], .scale = 1.0F / 16}};
  std::vector<formats::ColourMap> colours(300);
  for (int i = 0; i < std::ssize(colours); ++i) {
    colours[i].fill(i * 7 % red);
    overlay.marks.emplace_back(
        scene::Stamp{.picture = &holey, .x = static_cast<float>(i), .y = 100, .recolour = &colours[i]});
  }
  EXPECT_EQ(pixels_unlike_software(), 0);
}

}  // namespace
}  // namespace mesquite::render::gl
