#include "render/wipe/melt.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace mesquite::render::wipe {
namespace {

TEST(Melt, TheOldPictureSlidesDownAndIsGoneInAboutASecond) {
  for (const scene::Viewport size : {scene::classic_viewport, scene::Viewport{1, 1}, scene::Viewport{333, 97}}) {
    Bytes pixels(size.width * size.height);
    const Surface surface{size, PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(size.width)};
    for (int y = 0; y < size.height; ++y) std::fill_n(&pixels[y * size.width], size.width, y + 1);
    Melt melt(surface, 7);

    int tics = 0;
    for (std::ptrdiff_t uncovered = 0; !melt.finished(); ++tics) {
      std::ranges::fill(pixels, 0);
      melt.draw(surface);
      for (std::size_t below = size.width; below < pixels.size(); ++below) {
        const int above = pixels[below - size.width];
        ASSERT_TRUE(pixels[below] == above + 1 || pixels[below] + above == 0) << "a column is torn at tic " << tics;
      }
      const std::ptrdiff_t now = std::ranges::count(pixels, 0);
      ASSERT_TRUE(tics == 0 ? now == 0 : now >= uncovered);
      uncovered = now;
      melt.advance(Melt::Seconds(1.0 / 35));
    }
    EXPECT_GE(tics, 27);
    EXPECT_LE(tics, 42);
  }
}

}  // namespace
}  // namespace mesquite::render::wipe
