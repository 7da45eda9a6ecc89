#include "formats/raster/raster.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include <gtest/gtest.h>
#include <png.h>

#include "base/byte_writer.hpp"
#include "formats/jpeg.hpp"
#include "support/test_files.hpp"
#include "support/tiff_files.hpp"

namespace mesquite::formats::raster {
namespace {

class Rasters : public testing::Test {
 protected:
  std::unique_ptr<Raster> opened(ByteSpan bytes, const char* name = "picture.dat", int raw_width = 0) const {
    return open(folder.write(name, bytes), raw_width);
  }

  static std::vector<float> values_of(Raster& raster) {
    const std::size_t width = raster.shape().width;
    std::vector<float> values(width * raster.shape().height);
    for (std::size_t i = 0; i < values.size(); i += width) raster.read_values(std::span(values).subspan(i, width));
    return values;
  }

  std::string refusal_of(ByteSpan bytes, const char* name = "picture.dat") const {
    return test::data_error_from([&] { values_of(*opened(bytes, name)); });
  }

  test::ScratchFolder folder;
};

double ramp(int x, int y, int channel) { return x + 2 * y + 50 * channel; }

Bytes grey_png(int interlace) {
  Bytes file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep bytes, std::size_t size) {
    std::copy_n(bytes, size, std::back_inserter(*static_cast<Bytes*>(png_get_io_ptr(writer))));
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, 2, 2, 16, PNG_COLOR_TYPE_GRAY, interlace, 0, 0);
  png_write_info(png, info);
  Bytes samples{1, 2, 0, 3, 255, 255, 0, 0};
  std::array rows{samples.data(), &samples[4]};
  png_write_image(png, rows.data());
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return file;
}

TEST_F(Rasters, EveryLayoutOfATiffGivesTheSameSamples) {
  std::vector<float> expected(std::size_t{40} * 35);
  for (int i = 0; i < 40 * 35; ++i) expected[i] = static_cast<float>(ramp(i % 40, i / 40, 0));
  for (test::TiffLayout layout : std::vector<test::TiffLayout>{{},
                                                               {.bits = 16},
                                                               {.bits = 16, .is_signed = true, .mode = "wb"},
                                                               {.bits = 32, .is_signed = true},
                                                               {.bits = 32, .is_float = true, .mode = "w8"},
                                                               {.bits = 64, .is_float = true, .mode = "w8b"},
                                                               {.channels = 3},
                                                               {.channels = 3, .bits = 16, .has_planes = true}}) {
    for (const int tile : {0, 16, 64}) {
      layout.tile = tile;
      EXPECT_EQ(values_of(*opened(test::make_tiff(layout, ramp))), expected) << layout.bits << " in " << tile;
    }
  }
}

TEST_F(Rasters, ColoursComeFromPlanesAndWideSamples) {
  const auto first_colours = [&](const test::TiffLayout& layout, double gain) {
    std::vector<std::uint32_t> row(40);
    opened(test::make_tiff(layout, [&](int x, int y, int c) { return ramp(x, y, c) * gain; }))->read_colours(row);
    return std::pair(row[0], row[17]);
  };
  const std::pair expected(0xFF00'3264U, 0xFF11'4375U);
  EXPECT_EQ(first_colours({.channels = 3}, 1), expected);
  EXPECT_EQ(first_colours({.channels = 3, .bits = 16, .tile = 16, .has_planes = true}, 257), expected);
  EXPECT_EQ(first_colours({.channels = 3, .bits = 32, .is_float = true}, 1 / 255.0), expected);
  EXPECT_EQ(first_colours({.no_data = "0"}, 1), std::pair(0U, 0xFF11'1111U));
}

TEST_F(Rasters, GeoTagsGiveCellsScaleAndGaps) {
  const auto raster =
      opened(test::make_tiff({.bits = 32,
                              .is_float = true,
                              .no_data = " -9999.0",
                              .metadata = R"(<Item role="offset">5</Item><Item role="scale">0.1</Item>)",
                              .cell = 30},
                             [](int x, int, int) { return std::array<double, 4>{1, -9999, -3.4e38, 2.0}[x % 4]; }));
  EXPECT_EQ(raster->shape().cell_metres, (std::array{30.0, 30.0}));
  EXPECT_EQ(raster->shape().scale, 0.1);
  EXPECT_EQ(raster->shape().offset, 5);
  const std::vector<float> values = values_of(*raster);
  EXPECT_TRUE(values[0] == 1 && std::isnan(values[1]) && std::isnan(values[2]) && values[3] == 2);

  const auto cell = *opened(test::make_tiff({.cell = 1e-3, .is_in_degrees = true}, ramp))->shape().cell_metres;
  EXPECT_NEAR(cell[0], 55.7, 0.1);
  EXPECT_NEAR(cell[1], 111.3, 0.1);
}

TEST_F(Rasters, PngAndRawFilesKeepSixteenBits) {
  const std::vector<float> expected{258, 3, 65535, 0};
  EXPECT_EQ(values_of(*opened(grey_png(PNG_INTERLACE_NONE))), expected);
  EXPECT_EQ(values_of(*opened(grey_png(PNG_INTERLACE_ADAM7))), expected);
  const Bytes raw = ByteWriter().u16(258).u16(3).u16(65535).u16(0).release();
  EXPECT_EQ(values_of(*opened(raw, "HILL.R16")), expected);
  EXPECT_EQ(opened(raw, "hill.r16", 4)->shape().height, 1);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "--raw-width", refusal_of(Bytes(12), "hill.r16"));
}

TEST_F(Rasters, AFileCutShortIsNamed) {
  std::vector<std::uint32_t> pixels(std::size_t{64} * 64);
  std::ranges::generate(pixels, std::mt19937(1));
  for (const Bytes& whole : {encode_jpeg(pixels, 64, 90), grey_png(0), test::make_tiff({}, ramp)}) {
    EXPECT_EQ(refusal_of(whole), "");
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "picture.dat: its", refusal_of(ByteSpan(whole).first(whole.size() / 2)));
  }
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "not a PNG", refusal_of({}));
}

}  // namespace
}  // namespace mesquite::formats::raster
