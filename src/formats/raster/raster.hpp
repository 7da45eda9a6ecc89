// Pictures and grids of heights that may be larger than memory, read row by row from the top.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "base/bytes.hpp"
#include "formats/picture.hpp"

namespace mesquite::formats::raster {

inline constexpr std::int64_t max_side = 1 << 20;
// Of what a file's layout forces into memory at once, such as a row of tiles or an interlaced picture.
inline constexpr std::size_t max_buffer = std::size_t{1} << 30;

enum class Sample : std::uint8_t { U8, I8, U16, I16, U32, I32, F32, F64 };

constexpr std::size_t size_of(Sample sample) {
  return std::array<std::size_t, 8>{1, 1, 2, 2, 4, 4, 4, 8}[static_cast<std::size_t>(sample)];
}

struct Shape {
  int width = 0;
  int height = 0;
  int channels = 1;  // One or two are grey, and more begin with red, green and blue.
  Sample sample = Sample::U8;
  bool has_alpha = false;       // In the channel after the colours.
  std::vector<Colour> palette;  // If not empty, the first channel indexes it.

  // What a GeoTIFF may say.
  std::optional<double> no_data;
  std::optional<std::array<double, 2>> cell_metres;
  std::optional<double> scale;  // From a sample to its value.
  double offset = 0;

  std::size_t row_size() const { return std::size_t{1} * width * channels * size_of(sample); }
};

// Its functions throw DataError.
class Raster {
 public:
  virtual ~Raster() = default;

  const Shape& shape() const { return shape_; }

  // The next row, as the samples of its first channel. NaN stands for no data.
  void read_values(std::span<float> values);
  // Or as 0xFFRRGGBB, with 0 for no data. Whole numbers span their type's range, and others 0 to 1.
  void read_colours(std::span<std::uint32_t> colours);
  // Or as it is stored, in this machine's byte order. Valid until the next call.
  virtual ByteSpan read_row() = 0;

 protected:
  void set_size(const std::filesystem::path& path, std::int64_t width, std::int64_t height);

  Shape shape_;
};

// PNG, JPEG and TIFF are known by content. A file named .r16 or .raw holds 16-bit little-endian samples, and is square
// unless `raw_width` says otherwise.
std::unique_ptr<Raster> open(const std::filesystem::path& path, int raw_width = 0);

}  // namespace mesquite::formats::raster
