#include <algorithm>
#include <cstring>
#include <limits>

#include <gtest/gtest.h>

#include "stage.hpp"

namespace mesquite::test {
namespace {

using render::software::Renderer;
using scene::classic_viewport;
using scene::Fill;
using scene::Stamp;
using scene::Stroke;

constexpr scene::Viewport full_hd{1920, 1080};

Image drawn(scene::Overlay overlay, const scene::Viewport& viewport = classic_viewport) {
  return picture_of({.passes = {std::move(overlay)}}, viewport);
}

Region region_of(scene::Overlay overlay, const scene::Viewport& viewport = classic_viewport) {
  return changed_region(drawn(std::move(overlay), viewport), drawn({}, viewport));
}

Bytes row_of(const Image& image, int y, int left, int count) {
  const auto first = image.pixels.begin() + y * image.width + left;
  return {first, first + count};
}

// Index 9 is a hole.
const formats::Picture& small_picture() {
  static const formats::Picture picture = formats::picture_from_rows(Bytes{1, 2, 3, 4, 9, 6}, 3, 2, 9);
  return picture;
}

TEST(Overlay, WhatNothingCoversIsIndexZero) { EXPECT_EQ(std::ranges::count(drawn({}).pixels, 0), 320 * 200); }

TEST(Overlay, AStampPlacesItsOriginAndKeepsItsHoles) {
  formats::Picture picture = small_picture();
  picture.origin_x = 1;
  picture.origin_y = -2;
  const Image image = drawn({{Fill{.colour = 7}, Stamp{.picture = &picture, .x = 11, .y = 18}}});
  EXPECT_EQ(row_of(image, 20, 9, 5), (Bytes{7, 1, 2, 3, 7}));
  EXPECT_EQ(row_of(image, 21, 9, 5), (Bytes{7, 4, 7, 6, 7}));
}

TEST(Overlay, AStampIsMirroredRecolouredScaledAndClipped) {
  formats::ColourMap doubled;
  for (int i = 0; i < 256; ++i) doubled[i] = 2 * i;
  const Image image = drawn({{Stamp{.picture = &small_picture(),
                                    .scale = 2,
                                    .mirrored = true,
                                    .recolour = &doubled,
                                    .clip = scene::Area{1, 0, 320, 3}}}});
  EXPECT_EQ(row_of(image, 1, 0, 7), (Bytes{0, 6, 4, 4, 2, 2, 0}));
  EXPECT_EQ(row_of(image, 2, 0, 7), (Bytes{0, 12, 0, 0, 8, 8, 0}));
  EXPECT_EQ(row_of(image, 3, 0, 7), Bytes(7));
}

TEST(Overlay, TheCanvasIsFourByThreeInTheMiddle) {
  EXPECT_EQ(region_of({{Fill{.colour = 1}}}, full_hd), (Region{240, 0, 1680, 1080}));
  EXPECT_EQ(region_of({{Fill{.colour = 1}}}, {400, 900}), (Region{0, 300, 400, 600}));
}

TEST(Overlay, ATilingRepeatsFromTheCanvasCorner) {
  const formats::Picture tile = formats::picture_from_rows(Bytes{1, 2, 3, 4, 5, 6}, 3, 2);
  const Image image = drawn({{scene::Tiling{{4, 3, 9, 5}, &tile}}});
  EXPECT_EQ(row_of(image, 3, 3, 7), (Bytes{0, 5, 6, 4, 5, 6, 0}));
  EXPECT_EQ(row_of(image, 4, 3, 7), (Bytes{0, 2, 3, 1, 2, 3, 0}));
}

TEST(Overlay, PicturesThatTouchLeaveNoGapAtAnySize) {
  const formats::Picture tile = formats::picture_from_rows(Bytes(std::size_t{7} * 5, 1), 7, 5);
  for (const scene::Viewport viewport : {full_hd, {1366, 768}, {333, 777}, {84, 84}, {1, 1}}) {
    const Image image = drawn({{scene::Tiling{scene::CanvasPlacement(viewport).visible, &tile}}}, viewport);
    EXPECT_EQ(std::ranges::count(image.pixels, 0), 0) << viewport.width << "x" << viewport.height;
  }
}

TEST(Overlay, AShadeRecoloursWhatIsUnderIt) {
  formats::ColourMap dimmed{};
  dimmed[7] = 3;
  const Image image = drawn({{Fill{{0, 0, 3, 1}, 7}, scene::Shade{{1, 0, 2, 1}, &dimmed}}});
  EXPECT_EQ(row_of(image, 0, 0, 3), (Bytes{7, 3, 7}));
}

TEST(Overlay, AStrokeHasAPixelForEachStepAndBothEnds) {
  for (const Stroke& stroke : {Stroke{10, 10, 50, 23, 1}, Stroke{23, 50, 10, 10, 1}}) {
    const Image image = drawn({{stroke}});
    EXPECT_EQ(std::ranges::count(image.pixels, 1), 41);
    EXPECT_EQ(image.at(stroke.x0, stroke.y0), 1);
    EXPECT_EQ(image.at(stroke.x1, stroke.y1), 1);
  }
  EXPECT_EQ(region_of({{Stroke{5, 6, 5, 6, 1}}}), (Region{5, 6, 6, 7}));
}

TEST(Overlay, AStrokeIsAsWideAsItSaysButAtLeastAPixel) {
  for (const auto& [width, pixels] : {std::pair{0.1F, 1}, {0.5F, 2}, {0.75F, 3}}) {
    const Image image =
        drawn({{Stroke{.x0 = 10, .y0 = 40, .x1 = 300, .y1 = 40, .colour = 1, .width = width}}}, full_hd);
    int found = 0;
    for (int y = 0; y < full_hd.height; ++y) found += image.at(full_hd.width / 2, y) == 1 ? 1 : 0;
    EXPECT_EQ(found, pixels) << width;
  }
}

TEST(Overlay, AStrokeIsClippedFromAnyDistance) {
  EXPECT_EQ(region_of({{Stroke{-1e9, 40, 1e9, 40, 1, {10, 0, 30, 168}}}}), (Region{10, 40, 30, 41}));
}

TEST(Overlay, MarksThatAreNowhereDrawNothing) {
  using Limits = std::numeric_limits<float>;
  for (const float far : {1e30F, -1e30F, Limits::infinity(), Limits::quiet_NaN()}) {
    EXPECT_EQ(region_of({{Stamp{.picture = &small_picture(), .x = far}, Stamp{.picture = &small_picture(), .y = far},
                          Stamp{.picture = &small_picture(), .scale = far}, Stamp{}, Fill{{far, 0, far, 9}, 1},
                          Stroke{far, far, far, far, 1}, scene::Tiling{}, scene::Shade{}}}),
              Region{})
        << far;
  }
}

TEST(Surface, ThirtyTwoBitPixelsAreThePalettesColoursAndThePitchIsKept) {
  formats::Palette palette;
  for (int i = 0; i < 256; ++i) palette[i] = {static_cast<std::uint8_t>(i), 0x20, static_cast<std::uint8_t>(255 - i)};
  const scene::Viewport viewport{203, 117};
  const scene::Frame frame{.passes = {scene::Overlay{{scene::Tiling{{}, &small_picture()}}}}, .palette = &palette};
  const Image indices = picture_of(frame, viewport);

  const std::size_t pitch = 4 * viewport.width + 5;
  Bytes expected(pitch * viewport.height, 0xEE);
  Bytes actual = expected;
  for (int y = 0; y < viewport.height; ++y) {
    for (int x = 0; x < viewport.width; ++x) {
      const std::uint32_t colour = 0xFF00'2000 | indices.at(x, y) << 16 | (255 - indices.at(x, y));
      std::memcpy(&expected[y * pitch + x * sizeof colour], &colour, sizeof colour);
    }
  }
  Renderer(2).draw(frame, {viewport, render::PixelFormat::Xrgb32, actual.data(), pitch});
  EXPECT_EQ(actual, expected);
}

}  // namespace
}  // namespace mesquite::test
