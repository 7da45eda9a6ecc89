#include <bit>
#include <csignal>
#include <fstream>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "support/test_files.hpp"
#include "support/tiff_files.hpp"
#include "terrain/build/builder.hpp"
#include "terrain/build/draft.hpp"
#include "terrain/page_codec.hpp"
#include "terrain/page_file.hpp"
#include "terrain/tour.hpp"

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)

namespace mesquite::terrain {
namespace {

namespace fs = std::filesystem;

class TerrainBuild : public testing::Test {
 protected:
  fs::path heights_file(const test::TiffLayout& layout, const std::function<double(int, int)>& height_at) const {
    return folder.write("heights.tif", test::make_tiff(layout, [&](int x, int y, int) { return height_at(x, y); }));
  }

  std::uint32_t texel(Layer layer, int level, int x, int y) {
    const PageFile file(output, warn);
    return file.read({layer, level, {x / page_side, y / page_side}})[y % page_side * page_side + x % page_side];
  }
  float height(int x, int y, int level = 0) { return std::bit_cast<float>(texel(Layer::Heights, level, x, y)); }
  int channel(int shift, int x, int y, int level = 0) {
    return static_cast<int>(texel(Layer::Colours, level, x, y) >> shift & 0xFF);
  }

  static std::uint32_t checksum_of(const fs::path& path) { return checksum(read_file(path).bytes); }
  static std::string refusal_of(const fs::path& path) {
    return test::data_error_from([&] { const PageFile file(path, ignore_warning); });
  }

  test::ScratchFolder folder;
  const fs::path output = folder.path() / "out.terrain";
  const fs::path partial = folder.path() / "out.terrain.partial";
  const Recipe small{.generated_side = 600};
  std::vector<std::string> warnings;
  const Diagnostics warn = [this](const std::string& text) { warnings.push_back(text); };
};

struct Interrupted {};

void interrupt(const Recipe& recipe, const fs::path& output, std::uint64_t after_pages) {
  const auto progress = [&](std::uint64_t done, std::uint64_t /*pages*/) {
    if (done >= after_pages) throw Interrupted();
  };
  EXPECT_THROW(build(recipe, output, {.progress = progress}), Interrupted);
}

TEST(TerrainLayout, CountsThePagesOfAVastTexture) {
  const Header header{.heights = {{16000, 16000}}, .colours = {{128000, 128000}}};
  EXPECT_EQ(header.colours.levels(), 13);
  EXPECT_EQ(header.colours.pages_before(1), 250'000);
  EXPECT_EQ(header.number_of({Layer::Colours, 12, {}}) + 1, header.page_count());
  EXPECT_EQ((Pyramid{{max_side, 1}}.levels()), max_levels);
}

TEST(TerrainPages, HeightsComeBackWithinHalfAStep) {
  std::mt19937 random(1);
  for (const float range : {1.0F, 9000.0F, 1e6F}) {
    Page page(page_area);
    for (std::uint32_t& texel : page)
      texel = std::bit_cast<std::uint32_t>(std::uniform_real_distribution(-range, range)(random));
    const Page back = decode_page(encode_heights(page, 0.125F), Layer::Heights, 0.125F, "page");
    for (std::size_t i = 0; i < page_area; ++i)
      ASSERT_NEAR(std::bit_cast<float>(back[i]), std::bit_cast<float>(page[i]), 0.0625);
  }
}

TEST_F(TerrainBuild, KeepsAnImageAndHeightsOfDifferentSizes) {
  const Bytes image = test::make_tiff({.size = {600, 540}, .channels = 3, .tile = 128},
                                      [](int x, int y, int channel) { return std::array{x / 3, y / 3, 90}[channel]; });
  const fs::path heights = heights_file({.size = {300, 270}, .bits = 16, .is_signed = true, .cell = 32},
                                        [](int x, int y) { return 3 * x - 5 * y; });
  const Header header =
      build({.image = folder.write("image.tif", image), .heights = heights, .is_image_shaded = true}, output).header;
  EXPECT_EQ(header.extent, (Place{9600, 8640}));
  EXPECT_NEAR(height(299, 269), 3 * 299 - 5 * 269, 0.06);
  EXPECT_NEAR(height(140, 130, 1), 3 * 280.5 - 5 * 260.5, 0.11);
  EXPECT_NEAR(channel(16, 599, 539), 199, 3);
  EXPECT_NEAR(channel(8, 30, 513), 171, 3);
  EXPECT_NEAR(channel(16, 70, 60, 3), 188, 3);
  EXPECT_FALSE(fs::exists(partial));
}

TEST_F(TerrainBuild, TheSunLightsTheSlopeThatFacesIt) {
  const fs::path image = folder.write("grey.tif", test::make_tiff({}, [](int, int, int) { return 100; }));
  const fs::path ridge = heights_file({.cell = 10}, [](int x, int) { return std::max(50 - 5 * std::abs(x - 20), 0); });
  build({.image = image, .heights = ridge, .sun_bearing = 270}, output);
  EXPECT_NEAR(channel(8, 3, 17), 100, 2);
  EXPECT_GT(channel(8, 15, 17), 120);
  EXPECT_LT(channel(8, 25, 17), 60);
}

TEST_F(TerrainBuild, HeightsAloneGetSeaGrassRockAndSnow) {
  const auto terraces = [](int x, int) { return std::array{-50, 200, 200, 3000}[x / 10]; };
  build({.heights = heights_file({.bits = 16, .is_signed = true, .cell = 100}, terraces)}, output);
  const auto colour = [&](int cell) {
    return std::array{channel(16, 8 * cell, 140), channel(8, 8 * cell, 140), channel(0, 8 * cell, 140)};
  };
  EXPECT_GT(colour(4)[2], colour(4)[0] + 40);
  EXPECT_GT(colour(20)[1], colour(20)[2] + 20);
  EXPECT_NEAR(colour(30)[0], colour(30)[2], 25);
  EXPECT_GT(colour(36)[0], 200);
}

TEST_F(TerrainBuild, GapsInTheHeightsAreBridged) {
  const test::TiffLayout layout{.bits = 32, .is_float = true, .no_data = "-9999"};
  const auto holed = [](int x, int y) { return y < 2 || y == 9 || x == 0 || (x > 10 && x < 20) ? -9999 : 100 + x + y; };
  build({.heights = heights_file(layout, holed)}, output);
  EXPECT_NEAR(height(15, 5), 120, 0.1);
  EXPECT_NEAR(height(0, 0), 103, 0.1);
  EXPECT_NEAR(height(30, 9), 138, 0.1);
  const fs::path empty = heights_file(layout, [](int, int) { return -9999; });
  EXPECT_HOLDS(test::data_error_from([&] { build({.heights = empty}, output); }), "no data");
  EXPECT_HOLDS(test::data_error_from([&] { build({.heights = empty}, empty); }), "one of the sources");
}

TEST_F(TerrainBuild, AnInterruptedBuildResumesToTheSameFile) {
  const fs::path heights = heights_file({.size = {300, 300}}, [](int x, int y) { return x * y % 251; });
  const fs::path image =
      folder.write("i.tif", test::make_tiff({.size = {300, 600}}, [](int x, int y, int) { return x ^ y; }));
  for (const Recipe& recipe : {small, Recipe{.image = image, .heights = heights}}) {
    const std::uint64_t pages = build(recipe, output, {.threads = 1}).header.page_count();
    const std::uint32_t whole = checksum_of(output);
    for (const std::uint64_t after : {std::uint64_t{2}, pages / 2, pages}) {
      interrupt(recipe, output, after);
      EXPECT_EQ(checksum_of(output), whole) << "the earlier file stays";
      EXPECT_HOLDS(refusal_of(partial), "not finished");
      fs::resize_file(partial, fs::file_size(partial) - 9);
      EXPECT_GE(build(recipe, output, {.threads = 3}).pages_resumed, after - 1);
      EXPECT_EQ(checksum_of(output), whole) << after;
    }
  }
}

TEST_F(TerrainBuild, AnotherRecipeStartsAfresh) {
  interrupt(small, output, 5);
  EXPECT_EQ(build({.generated_side = 600, .seed = 2}, output).pages_resumed, 0);
}

TEST_F(TerrainBuild, TooLittleRoomIsSaidFirstAndAFullDiskLosesNothing) {
  const Header header{.heights = {{2, 2}}, .colours = {{2, 2}}};
  EXPECT_HOLDS(test::data_error_from([&] { const Draft draft(output, header, std::uint64_t{1} << 60); }), "MB free");
  EXPECT_FALSE(fs::exists(partial));

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{20'000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string refusal = test::data_error_from([&] { build(small, output); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_HOLDS(refusal, "out.terrain.partial: it cannot be written");
  EXPECT_FALSE(fs::exists(output));
  EXPECT_GT(build(small, output).pages_resumed, 0);
}

TEST_F(TerrainBuild, TwoBuildsCannotShareAName) {
  const Draft first(output, {.heights = {{2, 2}}, .colours = {{2, 2}}}, 0);
  EXPECT_HOLDS(test::data_error_from([&] { build(small, output); }), "another process");
}

TEST_F(TerrainBuild, ADamagedPageShowsTheCoarserLevelWithOneWarning) {
  const Header header = build(small, output).header;
  const float coarser = height(20, 20, 1);
  const std::vector<PageId> pages{{Layer::Heights, 0, {}}, {Layer::Colours, 0, {1, 1}}};
  const Page sound = PageFile(output, warn).read(pages[1]);
  for (const PageId page : pages) {
    const std::uint64_t offset = read_entry(LargeFile(output), header, header.number_of(page)).offset;
    LargeFile(output, LargeFile::Access::Change).write(offset + 50, bytes_of("damage"));
  }
  const PageFile file(output, warn);
  EXPECT_NEAR(std::bit_cast<float>(file.read(pages[0])[40 * page_side + 40]), coarser, 8);
  const Page patched = file.read(pages[1]);
  EXPECT_NE(patched, sound);
  double difference = 0;
  for (std::size_t i = 0; i < page_area; ++i) difference += std::abs(int(patched[i] & 0xFF) - int(sound[i] & 0xFF));
  EXPECT_LT(difference / page_area, 6);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_HOLDS(warnings[0], "level 0 of its heights is damaged");
}

TEST_F(TerrainBuild, TheTourTurnsSmoothlyToFaceTheLandAtEachEdge) {
  build(small, output);
  const PageFile file(output, warn);
  Tour tour(file);
  Viewpoint last = tour.next_frame();
  for (const double side : {1, -1}) {
    for (std::size_t frame = 1; frame < tour.frames_across(); ++frame) {
      const Viewpoint eye = tour.next_frame();
      ASSERT_NEAR(eye.bearing, last.bearing, 3) << frame;
      last = eye;
    }
    EXPECT_NEAR(last.place.x, 300 + 300 * side, 1);
    EXPECT_NEAR(last.bearing, -90 * side, 20);
  }
}

TEST_F(TerrainBuild, ACutOrForeignFileIsRefused) {
  build(small, output);
  fs::resize_file(output, fs::file_size(output) - 1);
  EXPECT_HOLDS(refusal_of(output), "cut short");
  LargeFile(output, LargeFile::Access::Change).write(30, bytes_of("x"));
  EXPECT_HOLDS(refusal_of(output), "header is damaged");
  LargeFile(output, LargeFile::Access::Change).write(8, bytes_of("\2"));
  EXPECT_HOLDS(refusal_of(output), "version 2");
  EXPECT_HOLDS(refusal_of(folder.write("other", bytes_of("PWAD"))), "not a terrain file");
}

TEST_F(TerrainBuild, AnyDamageEndsInARefusalOrAPicture) {
  build({.generated_side = 40}, output);
  const File whole = read_file(output);
  std::mt19937 random(1);
  int opened = 0;
  for (int round = 0; round < 60; ++round) {
    const fs::path path = folder.write("damaged", test::damaged(whole.bytes, random));
    if (!refusal_of(path).empty()) continue;
    ++opened;
    for (const Layer layer : layers) EXPECT_EQ(PageFile(path, ignore_warning).read({layer, 0, {}}).size(), page_area);
  }
  EXPECT_GT(opened, 10);
}

// Made by `terrain build --generate 40`, with the first version of the format.
TEST(TerrainFile, OfTheFirstVersionOpens) {
  const PageFile file(MESQUITE_SOURCE_DIR "/tests/terrain/version-1.terrain",
                      [](const std::string& text) { FAIL() << text; });
  EXPECT_EQ(file.header().extent, (Place{40, 40}));
  EXPECT_NEAR(std::bit_cast<float>(file.read({Layer::Heights, 0, {}})[page_side + 2]), 416.29, 0.01);
  EXPECT_NEAR(file.read({Layer::Colours, 1, {}})[0] >> 8 & 0xFF, 210, 2);
}

}  // namespace
}  // namespace mesquite::terrain
