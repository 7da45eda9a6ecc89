#include "formats/quake3/roq.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "support/quake3_videos.hpp"
#include "support/test_files.hpp"

namespace mesquite::formats::quake3 {
namespace {

File file_of(const test::RoqWriter& writer) { return File::holding("film.roq", writer.bytes()); }

int grey_at(Video& video, int frame, int x, int y) {
  return video.frame(frame)[4 * static_cast<std::size_t>(y * video.width() + x)];
}

// Cell 0 is 10, 20, 30, 40 and cell 1 is all 200. The squares of the first frame are a tile, four quarters and two
// left.
test::RoqWriter patterned() {
  test::RoqWriter writer(16, 16);
  writer.chunk(0x1002, 0x0201, {10, 20, 30, 40, 128, 128, 200, 200, 200, 200, 128, 128, 0, 1, 1, 1});
  writer.chunk(0x1011, 0, {0, 0b10'11'10'11, 0, 0, 1, 0, 1, 1});
  return writer;
}

TEST(Roq, SquaresAreLookedUpAtEachSize) {
  Video video(file_of(patterned()));
  EXPECT_EQ(grey_at(video, 0, 1, 1), 10);
  EXPECT_EQ(grey_at(video, 0, 2, 3), 40);
  EXPECT_EQ(grey_at(video, 0, 4, 0), 200);
  EXPECT_EQ(grey_at(video, 0, 9, 0), 20);
  EXPECT_EQ(grey_at(video, 0, 14, 1), 30);
  EXPECT_EQ(grey_at(video, 0, 0, 8), 0);
  EXPECT_EQ(video.frame(0).back(), 255);
}

TEST(Roq, SquaresMoveFromTheFrameBeforeAndNeverFromOutsideIt) {
  Video video(file_of(patterned().chunk(0x1011, 0x0001, {0, 0b01'00'01'00, 0xff, 0x8f})));
  EXPECT_EQ(grey_at(video, 1, 0, 0), 10);
  EXPECT_EQ(grey_at(video, 1, 2, 11), 40);
  EXPECT_EQ(grey_at(video, 0, 2, 11), 0);
}

TEST(Roq, ASquareThatIsLeftShowsTheFrameBeforeLast) {
  Video video(file_of(test::RoqWriter(16, 16).grey_frame(50).grey_frame(90).chunk(0x1011, 0, {0, 0})));
  EXPECT_EQ(grey_at(video, 1, 5, 5), 90);
  EXPECT_EQ(grey_at(video, 99, 5, 5), 50);
}

TEST(Roq, SoundIsSummedFromSquares) {
  const Video video(file_of(patterned().chunk(0x1020, 1000, {3, 0x82}).chunk(0x1021, 0x01ff, {2, 0x81})));
  EXPECT_EQ(video.sound(), (std::vector<std::int16_t>{1009, 1009, 1005, 1005, 260, -257}));
}

TEST(Roq, WhatCannotBePlayedIsRefused) {
  const auto refusal = [](const File& file) { return test::data_error_from([&] { const Video video(file); }); };
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "a.roq: it is not a RoQ video", refusal(File::holding("a.roq", Bytes(99))));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "no picture", refusal(file_of(test::RoqWriter(16, 16))));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "4096 by 16", refusal(file_of(test::RoqWriter(4096, 16).grey_frame(1))));
}

TEST(Roq, ADamagedVideoIsRefusedOrGivesWholeFrames) {
  const Bytes bytes =
      patterned().chunk(0x1011, 1, {0, 0x55, 1, 99, 200, 0x88}).chunk(0x1021, 0, {1, 2}).grey_frame(3).bytes();
  std::mt19937 random(7);
  for (int trial = 0; trial < 3000; ++trial) {
    test::data_error_from([&] {
      Video video(File::holding("film.roq", test::damaged(bytes, random)));
      EXPECT_EQ(std::ssize(video.frame(video.frame_count())), 4 * video.width() * video.height());
      EXPECT_EQ(video.sound().size() % 2, 0U);
    });
  }
}

TEST(Roq, AgreesWithFfmpegOnWhatItEncodes) {
  // NOLINTNEXTLINE(bugprone-command-processor): the test runs a program of its own choosing.
  if (std::system("command -v ffmpeg >/dev/null") != 0) GTEST_SKIP() << "ffmpeg is not installed";
  const test::ScratchFolder folder;
  const std::string script = fmt::format(
      "cd '{}' && ffmpeg -v error -f lavfi -i testsrc2=64x64:30:0.2,scroll=0.03 -f lavfi -i sine=440:0:22050:0.4 -ac 2 "
      "a.roq"
      " </dev/null && ffmpeg -v fatal -i a.roq -f rawvideo -pix_fmt rgba pixels -f s16le samples </dev/null",
      folder.path().string());
  // NOLINTNEXTLINE(bugprone-command-processor): the test runs a program of its own choosing.
  ASSERT_EQ(std::system(script.c_str()), 0);

  Video video(read_file(folder.path() / "a.roq"));
  Bytes pixels;
  for (int frame = 0; frame < video.frame_count(); ++frame)
    std::ranges::copy(video.frame(frame), std::back_inserter(pixels));
  EXPECT_EQ(video.frame_count(), 6);
  EXPECT_TRUE(std::ranges::equal(pixels, read_file(folder.path() / "pixels").bytes,
                                 [](int a, int b) { return std::abs(a - b) <= 1; }));
  ByteWriter samples;
  for (const std::int16_t sample : video.sound()) samples.u16(sample);
  EXPECT_TRUE(std::ranges::equal(samples.bytes(), read_file(folder.path() / "samples").bytes));
}

}  // namespace
}  // namespace mesquite::formats::quake3
