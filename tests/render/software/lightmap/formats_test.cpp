// Every way of drawing gives 24-bit colour and grey that agree with its 32-bit picture, and writes nothing else.
#include <array>
#include <cmath>
#include <cstring>

#include <gtest/gtest.h>

#include "render/software/kernels.hpp"
#include "room.hpp"

namespace mesquite::test {
namespace {

constexpr std::uint8_t untouched = 0xEE;

// With `gap` bytes between rows, and none after the last.
Bytes drawn_as(render::PixelFormat format, std::size_t gap, const scene::Frame& frame, const scene::Viewport& size,
               render::software::Renderer& renderer) {
  const std::size_t pitch = size.width * pixel_size(format) + gap;
  Bytes pixels(pitch * size.height - gap, untouched);
  renderer.draw(frame, {size, format, pixels.data(), pitch});
  return pixels;
}

void expect_formats_to_agree(const auto& frame_at) {
  using enum render::PixelFormat;
  constexpr std::size_t gap = 5;
  for (const scene::Viewport size :
       {scene::Viewport{1, 1}, {2, 35}, {63, 17}, {64, 16}, {84, 84}, {160, 120}, {193, 70}}) {
    const scene::Frame frame = frame_at(size);
    for (const auto* kernels : render::software::supported_kernels()) {
      render::software::Renderer renderer({.threads = 2, .kernels = kernels, .strip_width = 128});
      const Bytes words = drawn_as(Xrgb32, 0, frame, size, renderer);
      const Bytes grey = drawn_as(Grey8, gap, frame, size, renderer);
      Bytes rgb;
      for (std::size_t i = 0, at = 0; i < words.size() / 4; ++i) {
        for (std::size_t skipped = 0; i > 0 && i % size.width == 0 && skipped < gap; ++skipped) {
          rgb.push_back(untouched);
          ASSERT_EQ(grey[at++], untouched);
        }
        std::uint32_t word = 0;
        std::memcpy(&word, &words[4 * i], sizeof word);
        for (const int shift : {16, 8, 0}) rgb.push_back(static_cast<std::uint8_t>(word >> shift));
        ASSERT_NEAR(grey[at++], 0.299 * rgb.end()[-3] + 0.587 * rgb.end()[-2] + 0.114 * rgb.back(), 0.51);
      }
      ASSERT_EQ(drawn_as(Rgb24, gap, frame, size, renderer), rgb) << size.width << ", " << kernels->name;
    }
  }
}

formats::Palette motley_palette() {
  std::mt19937 random(5);
  formats::Palette palette;
  for (auto& [red, green, blue] : palette)
    for (std::uint8_t* channel : {&red, &green, &blue}) *channel = static_cast<std::uint8_t>(random());
  return palette;
}

TEST(PixelFormats, AgreeInStrips) {
  const formats::Palette palette = motley_palette();
  Bytes indices(std::size_t{61} * 47);
  std::ranges::generate(indices, std::mt19937(6));
  const formats::Picture tile = formats::picture_from_rows(indices, 61, 47);
  expect_formats_to_agree([&](const scene::Viewport& size) {
    scene::Frame frame{.palette = &palette};
    frame.overlay().marks = {scene::Tiling{scene::CanvasPlacement(size).visible, &tile}};
    return frame;
  });
}

TEST(PixelFormats, AgreeInBandsOfIndicesAndOfTrueColour) {
  for (const bool is_true_colour : {false, true}) {
    LitRoom room;
    auto colouring = std::make_shared<scene::Colouring>(*room.world.colouring);
    colouring->palette = motley_palette();
    colouring->is_true_colour = is_true_colour;
    room.world.colouring = colouring;
    room.wall(room.texture([](int s, int t, int) { return (s * 7 + t * 13) % 256; }), 64);
    expect_formats_to_agree([&](const scene::Viewport& size) {
      scene::Frame frame = room.frame(size);
      frame.overlay().marks = {scene::Fill{{11, 50, 93, 120}, 40}};
      return frame;
    });
  }
}

}  // namespace
}  // namespace mesquite::test
