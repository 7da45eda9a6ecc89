#include "formats/raster/raster.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/large_file.hpp"
#include "base/text.hpp"
#include "formats/raster/readers.hpp"

namespace mesquite::formats::raster {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

void with_type_of(Sample sample, auto&& use) {
  switch (sample) {
    case Sample::U8: return use(std::uint8_t{});
    case Sample::I8: return use(std::int8_t{});
    case Sample::U16: return use(std::uint16_t{});
    case Sample::I16: return use(std::int16_t{});
    case Sample::U32: return use(std::uint32_t{});
    case Sample::I32: return use(std::int32_t{});
    case Sample::F32: return use(float{});
    case Sample::F64: return use(double{});
  }
}

template <class Type>
Type sample_at(ByteSpan row, std::size_t index) {
  Type sample;
  std::memcpy(&sample, &row[index * sizeof(Type)], sizeof(Type));
  return sample;
}

// The no-data value is stored as text, perhaps with fewer digits than a float has. Some files mark gaps with the
// least float and never say so.
template <class Type>
bool is_missing(Type sample, const std::optional<double>& no_data) {
  if constexpr (std::is_integral_v<Type>) return no_data == sample;
  return !(std::abs(double(sample)) < 1e30) || (no_data && std::abs(sample - *no_data) <= std::abs(sample * 1e-6));
}

template <class Type>
std::uint32_t brightness_of(Type sample) {
  if constexpr (std::is_integral_v<Type>) {
    return std::max<Type>(sample, 0) >> std::max(std::numeric_limits<Type>::digits - 8, 0);
  } else {
    return sample > 0 ? std::lround(std::min<Type>(sample, 1) * 255) : 0;
  }
}

template <class Type>
std::uint32_t colour_at(ByteSpan row, std::size_t x, const Shape& shape) {
  const auto channel = [&](int number) { return sample_at<Type>(row, x * shape.channels + number); };
  const int colours = shape.channels < 3 ? 1 : 3;
  const std::array samples{channel(0), channel(colours / 2), channel(colours - 1)};
  if ((shape.has_alpha && channel(colours) == 0) ||
      std::ranges::all_of(samples, [&](Type sample) { return is_missing(sample, shape.no_data); }))
    return 0;
  if (shape.palette.empty())
    return 0xFF00'0000 | brightness_of(samples[0]) << 16 | brightness_of(samples[1]) << 8 | brightness_of(samples[2]);
  const Colour colour = shape.palette[static_cast<std::size_t>(samples[0])];
  return 0xFF00'0000 | colour.red << 16 | colour.green << 8 | colour.blue;
}

class RawRaster final : public Raster {
 public:
  RawRaster(const fs::path& path, int width) : file_(path) {
    const auto size = static_cast<std::int64_t>(file_.size());
    const std::int64_t across = width != 0 ? width : std::max<std::int64_t>(std::llround(std::sqrt(size / 2.0)), 1);
    if (width != 0 ? size % (2 * across) != 0 : size != 2 * across * across) {
      throw DataError(
          path.native(),
          fmt::format("its {} bytes are not {} of 16-bit samples", size, width != 0 ? "whole rows" : "a square"),
          "Give the samples in a row with --raw-width.");
    }
    set_size(path, across, size / 2 / across);
    shape_.sample = Sample::U16;
  }

  ByteSpan read_row() override {
    row_ = file_.read(rows_read_++ * shape_.row_size(), shape_.row_size());
    if (row_.size() < shape_.row_size())
      throw DataError(file_.path().native(), "it was cut short while in use", "Start again.");
    if constexpr (std::endian::native == std::endian::big) {
      for (std::size_t i = 0; i < row_.size(); i += 2) std::swap(row_[i], row_[i + 1]);
    }
    return row_;
  }

 private:
  LargeFile file_;
  std::uint64_t rows_read_ = 0;
  Bytes row_;
};

}  // namespace

void Raster::set_size(const fs::path& path, std::int64_t width, std::int64_t height) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
    throw DataError(path.native(), fmt::format("it is {} by {}, and a side may be 1 to {}", width, height, max_side),
                    "Crop it, or scale it down.");
  }
  shape_.width = static_cast<int>(width);
  shape_.height = static_cast<int>(height);
}

void Raster::read_values(std::span<float> values) {
  const ByteSpan row = read_row();
  with_type_of(shape_.sample, [&]<class Type>(Type /*example*/) {
    const int alpha = shape_.channels < 3 ? 1 : 3;
    for (std::size_t x = 0; x < values.size(); ++x) {
      const Type sample = sample_at<Type>(row, x * shape_.channels);
      const bool is_clear = shape_.has_alpha && sample_at<Type>(row, x * shape_.channels + alpha) == 0;
      values[x] = is_clear || is_missing(sample, shape_.no_data) ? std::numeric_limits<float>::quiet_NaN()
                  : shape_.palette.empty()                       ? static_cast<float>(sample)
                                                                 : shape_.palette[static_cast<std::size_t>(sample)].red;
    }
  });
}

void Raster::read_colours(std::span<std::uint32_t> colours) {
  const ByteSpan row = read_row();
  with_type_of(shape_.sample, [&]<class Type>(Type /*example*/) {
    for (std::size_t x = 0; x < colours.size(); ++x) colours[x] = colour_at<Type>(row, x, shape_);
  });
}

Stream open_stream(const fs::path& path) {
  Stream stream(std::fopen(path.c_str(), "rbe"));
  if (!stream) throw DataError(path.native(), "it cannot be read", "Check the name and its permissions.");
  return stream;
}

void store_sample(double value, Sample type, std::uint8_t* place) {
  with_type_of(type, [&]<class Type>(Type sample) {
    using Limits = std::numeric_limits<Type>;
    sample = static_cast<Type>(std::clamp<double>(value, Limits::lowest(), Limits::max()));
    std::memcpy(place, &sample, sizeof sample);
  });
}

void refuse_layout(const fs::path& path, std::string_view layout) {
  throw DataError(path.native(), fmt::format("{}, which cannot be read in {} MiB", layout, max_buffer >> 20),
                  "Convert it to a TIFF with tiles of 256.");
}

std::unique_ptr<Raster> open(const fs::path& path, int raw_width) {
  const Bytes head = LargeFile(path).read(0, 4);
  const std::string_view start = as_text(head);
  // Raw samples could spell any signature.
  const std::string extension = to_lower(path.extension().native());
  if (extension == ".r16" || extension == ".raw") return std::make_unique<RawRaster>(path, raw_width);
  if (start == "\x89PNG") return open_png(path);
  if (start.starts_with("\xFF\xD8\xFF")) return open_jpeg(path);
  if (start == "II*\0"sv || start == "MM\0*"sv || start == "II+\0"sv || start == "MM\0+"sv) return open_tiff(path);
  throw DataError(path.native(), start.starts_with("PK") ? "it is a zip" : "it is not a PNG, JPEG, TIFF or .r16 file",
                  start.starts_with("PK") ? "Unpack it first." : "Convert it to one of those.");
}

}  // namespace mesquite::formats::raster
