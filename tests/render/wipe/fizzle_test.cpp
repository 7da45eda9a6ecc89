#include "render/wipe/fizzle.hpp"

#include <algorithm>

#include <gtest/gtest.h>

namespace mesquite::render::wipe {
namespace {

TEST(Fizzle, UncoversEveryPixelAtASteadyRate) {
  for (const scene::Viewport viewport : {scene::classic_viewport, scene::Viewport{1001, 333}}) {
    Bytes pixels(static_cast<std::size_t>(viewport.width) * viewport.height, 1);
    const Surface surface{viewport, PixelFormat::Indexed8, pixels.data(), static_cast<std::size_t>(viewport.width)};
    Fizzle fizzle(surface);
    for (const double left : {1.0, 0.5, 0.0}) {
      EXPECT_EQ(fizzle.finished(), left == 0);
      std::ranges::fill(pixels, 2);
      fizzle.draw(surface);
      EXPECT_NEAR(static_cast<double>(std::ranges::count(pixels, 1)) / std::ssize(pixels), left,
                  left == 0.5 ? 0.02 : 0);
      fizzle.advance(Fizzle::duration / 2);
    }
  }
}

}  // namespace
}  // namespace mesquite::render::wipe
