#include <bit>
#include <new>
#include <string>
#include <utility>

#include <png.h>

#include "base/error.hpp"
#include "formats/raster/readers.hpp"

namespace mesquite::formats::raster {
namespace {

struct PngSession {
  explicit PngSession(std::string file_name) : name(std::move(file_name)) {
    if (info == nullptr) throw std::bad_alloc();
  }
  PngSession(const PngSession&) = delete;
  PngSession& operator=(const PngSession&) = delete;
  ~PngSession() { png_destroy_read_struct(&png, &info, nullptr); }

  [[noreturn]] static void fail(png_structp reader, png_const_charp message) {
    throw DataError(*static_cast<const std::string*>(png_get_error_ptr(reader)),
                    std::string("its PNG data is damaged or cut short: ") + message, "Get a fresh copy.");
  }

  std::string name;
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &name, fail, [](png_structp, png_const_charp) {});
  png_infop info = png_create_info_struct(png);
};

class PngRaster final : public Raster {
 public:
  explicit PngRaster(const std::filesystem::path& path) : stream_(open_stream(path)), session_(path.native()) {
    png_structp png = session_.png;
    png_infop info = session_.info;
    png_init_io(png, stream_.get());
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    set_size(path, png_get_image_width(png, info), png_get_image_height(png, info));
    png_set_expand(png);
    if (std::endian::native == std::endian::little) png_set_swap(png);
    passes_ = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    shape_.channels = png_get_channels(png, info);
    shape_.has_alpha = shape_.channels % 2 == 0;
    shape_.sample = png_get_bit_depth(png, info) == 16 ? Sample::U16 : Sample::U8;
    rows_held_ = passes_ > 1 ? shape_.height : 1;
    if (rows_held_ * shape_.row_size() > max_buffer) refuse_layout(path, "it is a large interlaced PNG");
  }

  ByteSpan read_row() override {
    const std::size_t size = shape_.row_size();
    const std::size_t held = rows_read_++ % rows_held_;
    rows_.resize(rows_held_ * size);
    for (std::size_t row = 0; held == 0 && row < passes_ * rows_held_; ++row)
      png_read_row(session_.png, &rows_[row % rows_held_ * size], nullptr);
    return ByteSpan(rows_).subspan(held * size, size);
  }

 private:
  Stream stream_;
  PngSession session_;
  std::size_t passes_ = 1;
  std::size_t rows_held_ = 1;
  std::size_t rows_read_ = 0;
  Bytes rows_;
};

}  // namespace

std::unique_ptr<Raster> open_png(const std::filesystem::path& path) { return std::make_unique<PngRaster>(path); }

}  // namespace mesquite::formats::raster
