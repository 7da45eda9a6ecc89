#include "formats/jpeg_session.hpp"
#include "formats/raster/readers.hpp"

namespace mesquite::formats::raster {
namespace {

class JpegRaster final : public Raster {
 public:
  explicit JpegRaster(const std::filesystem::path& path) : stream_(open_stream(path)), session_(path.native()) {
    jpeg_decompress_struct& codec = session_.codec;
    jpeg_stdio_src(&codec, stream_.get());
    jpeg_read_header(&codec, TRUE);
    set_size(path, codec.image_width, codec.image_height);
    if (codec.num_components != 1 && codec.num_components != 3)
      throw DataError(path.native(), "its colours are for printing", "Convert it to RGB.");
    shape_.channels = codec.num_components;
    if (jpeg_has_multiple_scans(&codec) != 0 && shape_.row_size() * shape_.height * sizeof(JCOEF) > max_buffer)
      refuse_layout(path, "it is a large progressive JPEG");
    session_.limit_scans();
    row_.resize(shape_.row_size());
  }

  ByteSpan read_row() override {
    if (!std::exchange(has_started_, true)) jpeg_start_decompress(&session_.codec);
    JSAMPROW row = row_.data();
    jpeg_read_scanlines(&session_.codec, &row, 1);
    return row_;
  }

 private:
  Stream stream_;
  JpegSession<jpeg_decompress_struct> session_;
  bool has_started_ = false;
  Bytes row_;
};

}  // namespace

std::unique_ptr<Raster> open_jpeg(const std::filesystem::path& path) { return std::make_unique<JpegRaster>(path); }

}  // namespace mesquite::formats::raster
