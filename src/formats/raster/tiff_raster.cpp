// TIFF and BigTIFF. Interleaved strips are read by lines. Tiles, and strips of separate planes, by rows of blocks.
#include <algorithm>
#include <cstdarg>
#include <cstring>
#include <map>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/raster/geo_tags.hpp"
#include "formats/raster/readers.hpp"

namespace mesquite::formats::raster {
namespace {

constexpr int max_channels = 16;

int keep_first_complaint(TIFF* /*tiff*/, void* kept, const char* /*module*/, const char* format, va_list arguments) {
  std::array<char, 256> text{};
  std::vsnprintf(text.data(), text.size(), format, arguments);
  if (std::string& complaint = *static_cast<std::string*>(kept); complaint.empty()) complaint = text.data();
  return 1;
}

class TiffRaster final : public Raster {
 public:
  explicit TiffRaster(std::filesystem::path path) : path_(std::move(path)) {
    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                   TIFFOpenOptionsFree);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), max_buffer);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_first_complaint, &complaint_);
    TIFFOpenOptionsSetWarningHandlerExtR(
        options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    // Not mapped, since every page touched would count as memory in use.
    tiff_.reset(TIFFOpenExt(path_.c_str(), "rm", options.get()));
    require(tiff_ != nullptr);

    set_size(path_, field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    read_sample_type();
    read_colour_model();
    read_geo_tags(tiff_.get(), shape_);
    read_layout();
  }

  ByteSpan read_row() override {
    const std::size_t size = shape_.row_size();
    const std::uint32_t y = rows_read_++;
    rows_.resize(block_height_ * size);
    if (block_size_ == 0) {
      require(TIFFReadScanline(tiff_.get(), rows_.data(), y) == 1);
    } else if (y % block_height_ == 0) {
      for (int plane = 0; plane < planes_; ++plane) {
        for (int x = 0; x < shape_.width; x += block_width_) read_block(x, y, plane);
      }
    }
    return ByteSpan(rows_).subspan(y % block_height_ * size, size);
  }

 private:
  template <class Value = std::uint16_t>
  Value field(std::uint32_t tag) const {
    Value value = 0;
    TIFFGetFieldDefaulted(tiff_.get(), tag, &value);
    return value;
  }

  void require(bool is_sound) const {
    if (!is_sound) {
      throw DataError(path_.native(),
                      "its TIFF data cannot be used: " + (complaint_.empty() ? "it is damaged" : complaint_),
                      "Get a fresh copy, or convert it with gdal_translate.");
    }
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw DataError(path_.native(), cause, "Convert it to grey or RGB, with 8, 16 or 32 bits a sample.");
  }

  void read_sample_type() {
    static const std::map<std::pair<int, int>, Sample> known{
        {{SAMPLEFORMAT_UINT, 8}, Sample::U8},     {{SAMPLEFORMAT_INT, 8}, Sample::I8},
        {{SAMPLEFORMAT_UINT, 16}, Sample::U16},   {{SAMPLEFORMAT_INT, 16}, Sample::I16},
        {{SAMPLEFORMAT_UINT, 32}, Sample::U32},   {{SAMPLEFORMAT_INT, 32}, Sample::I32},
        {{SAMPLEFORMAT_IEEEFP, 32}, Sample::F32}, {{SAMPLEFORMAT_IEEEFP, 64}, Sample::F64}};
    const auto found = known.find({field(TIFFTAG_SAMPLEFORMAT), field(TIFFTAG_BITSPERSAMPLE)});
    shape_.channels = field(TIFFTAG_SAMPLESPERPIXEL);
    if (found == known.end() || shape_.channels < 1 || shape_.channels > max_channels)
      refuse(fmt::format("it has {} channels of {} bits", shape_.channels, field(TIFFTAG_BITSPERSAMPLE)));
    shape_.sample = found->second;
  }

  void read_colour_model() {
    const int model = field(TIFFTAG_PHOTOMETRIC);
    std::array<std::uint16_t*, 3> maps{};
    if (model == PHOTOMETRIC_YCBCR && field(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG) {
      TIFFSetField(tiff_.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    } else if (model == PHOTOMETRIC_PALETTE && shape_.sample == Sample::U8 &&
               TIFFGetField(tiff_.get(), TIFFTAG_COLORMAP, maps.data(), &maps[1], &maps[2]) != 0) {
      const auto entry = [&](int channel, int index) { return static_cast<std::uint8_t>(maps[channel][index] >> 8); };
      for (int index = 0; index < 256; ++index)
        shape_.palette.push_back({entry(0, index), entry(1, index), entry(2, index)});
    } else if (model != PHOTOMETRIC_MINISBLACK && model != PHOTOMETRIC_RGB) {
      refuse(fmt::format("its colours are of TIFF's model {}", model));
    }
    // A fourth channel that is not marked as alpha is often infrared.
    std::uint16_t extras = 0;
    const std::uint16_t* kinds = nullptr;
    shape_.has_alpha = (shape_.channels == 2 || shape_.channels == 4) &&
                       TIFFGetField(tiff_.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds) != 0 && extras > 0 &&
                       kinds[extras - 1] != EXTRASAMPLE_UNSPECIFIED;
  }

  void read_layout() {
    planes_ = field(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? shape_.channels : 1;
    is_tiled_ = TIFFIsTiled(tiff_.get()) != 0;
    if (!is_tiled_ && planes_ == 1) return require(TIFFScanlineSize64(tiff_.get()) == shape_.row_size());

    const std::uint32_t width = is_tiled_ ? field<std::uint32_t>(TIFFTAG_TILEWIDTH) : shape_.width;
    const std::uint32_t height =
        is_tiled_ ? field<std::uint32_t>(TIFFTAG_TILELENGTH)
                  : std::min<std::uint32_t>(field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), shape_.height);
    require(width > 0 && width <= max_side && height > 0 && height <= max_side);
    block_width_ = static_cast<int>(width);
    block_height_ = height;
    block_size_ = block_width_ * block_height_ * block_pixel_size();
    if (std::max(block_size_, block_height_ * shape_.row_size()) > max_buffer)
      refuse_layout(path_, fmt::format("its tiles or strips are {} rows high", height));
    require(block_size_ == (is_tiled_ ? TIFFTileSize64(tiff_.get()) : TIFFStripSize64(tiff_.get())));
  }

  std::size_t block_pixel_size() const { return size_of(shape_.sample) * shape_.channels / planes_; }

  void read_block(int left, std::uint32_t top, int plane) {
    TIFF* const tiff = tiff_.get();
    const auto size = static_cast<tmsize_t>(block_size_);
    block_.resize(block_size_);
    const std::uint32_t number =
        is_tiled_ ? TIFFComputeTile(tiff, left, top, 0, plane) : TIFFComputeStrip(tiff, top, plane);
    // GDAL leaves out the blocks that hold no data.
    if (TIFFGetStrileByteCount(tiff, number) == 0) {
      for (std::size_t i = 0; i < block_size_; i += size_of(shape_.sample))
        store_sample(shape_.no_data.value_or(0), shape_.sample, &block_[i]);
    } else {
      require((is_tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, number, block_.data(), size) >= 0);
    }

    const std::size_t part = block_pixel_size();
    const std::size_t columns = std::min(block_width_, shape_.width - left);
    for (std::size_t row = 0; row < block_height_; ++row) {
      const std::uint8_t* const from = &block_[row * block_width_ * part];
      std::uint8_t* const to = &rows_[row * shape_.row_size() + (left * planes_ + plane) * part];
      if (planes_ == 1) std::memcpy(to, from, columns * part);
      for (std::size_t x = 0; planes_ > 1 && x < columns; ++x)
        std::memcpy(to + x * planes_ * part, from + x * part, part);
    }
  }

  std::filesystem::path path_;
  std::string complaint_;
  std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
  bool is_tiled_ = false;
  int planes_ = 1;
  int block_width_ = 0;
  std::size_t block_height_ = 1;
  std::size_t block_size_ = 0;  // Zero if it is read by lines.
  std::uint32_t rows_read_ = 0;
  Bytes block_;
  Bytes rows_;
};

}  // namespace

std::unique_ptr<Raster> open_tiff(const std::filesystem::path& path) { return std::make_unique<TiffRaster>(path); }

}  // namespace mesquite::formats::raster
