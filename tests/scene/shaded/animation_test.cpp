#include "scene/shaded/animation.hpp"

#include <array>
#include <cstddef>

#include <gtest/gtest.h>

namespace mesquite::scene::shaded {
namespace {

TEST(ShaderAnimation, WavesHaveTheirShapesEvenAfterDays) {
  const auto expect_quarters = [](Wave::Shape shape, std::array<float, 4> values) {
    for (std::size_t quarter = 0; quarter < 4; ++quarter)
      EXPECT_NEAR(value_at({shape, 10, 1, 0, 0.25F}, 400'000.0 + static_cast<double>(quarter)), 10 + values[quarter],
                  1e-5);
  };
  expect_quarters(Wave::Shape::Sine, {0, 1, 0, -1});
  expect_quarters(Wave::Shape::Triangle, {0, 1, 0, -1});
  expect_quarters(Wave::Shape::Square, {1, 1, -1, -1});
  expect_quarters(Wave::Shape::Sawtooth, {0, 0.25F, 0.5F, 0.75F});
  expect_quarters(Wave::Shape::InverseSawtooth, {1, 0.75F, 0.5F, 0.25F});
}

TEST(ShaderAnimation, TextureChangesApplyInOrder) {
  const std::array<TextureChange, 3> changes{{{.kind = TextureChange::Kind::Scroll, .shift = {1.25F, 0}},
                                              {.matrix = {2, 0, 0, 1}},
                                              {.kind = TextureChange::Kind::Rotate, .degrees_per_second = 90}}};
  const TextureMatrix matrix = matrix_at(changes, {}, 1);
  // It goes to (0.5, 0.5) and (1, 0.5), and then a quarter turn about the middle.
  EXPECT_NEAR(dot(matrix.s, {0.25F, 0.5F, 1}), 0.5, 1e-5);
  EXPECT_NEAR(dot(matrix.t, {0.25F, 0.5F, 1}), 0, 1e-5);
}

TEST(ShaderAnimation, FramesLoopAndStartAtZero) {
  EXPECT_EQ(frame_at({.frames_per_second = 10}, 3, 0.45), 1);
  EXPECT_EQ(frame_at({.frames_per_second = 10}, 3, -0.45), 0);
}

}  // namespace
}  // namespace mesquite::scene::shaded
