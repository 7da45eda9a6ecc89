#include "formats/jpeg.hpp"

#include <bit>
#include <vector>

#include "formats/jpeg_session.hpp"

namespace mesquite::formats {
namespace {

constexpr J_COLOR_SPACE native_words = std::endian::native == std::endian::little ? JCS_EXT_BGRA : JCS_EXT_ARGB;

// libjpeg takes the same type for rows that it reads and rows that it writes.
std::vector<JSAMPROW> rows_of(std::span<const std::uint32_t> pixels, int width) {
  std::vector<JSAMPROW> rows(pixels.size() / width);
  for (std::size_t row = 0; row < rows.size(); ++row)
    rows[row] = reinterpret_cast<JSAMPROW>(const_cast<std::uint32_t*>(&pixels[row * width]));
  return rows;
}

}  // namespace

Bytes encode_jpeg(std::span<const std::uint32_t> pixels, int width, int quality) {
  std::vector<JSAMPROW> rows = rows_of(pixels, width);
  // More than any picture needs, so libjpeg never allocates a buffer of its own.
  unsigned long size = (width + 16) * (rows.size() + 16) * 6 + 2048;
  thread_local Bytes room;
  room.resize(size);
  unsigned char* start = room.data();

  JpegSession<jpeg_compress_struct> session("a picture");
  jpeg_compress_struct& codec = session.codec;
  jpeg_mem_dest(&codec, &start, &size);
  codec.image_width = width;
  codec.image_height = rows.size();
  codec.input_components = 4;
  codec.in_color_space = native_words;
  jpeg_set_defaults(&codec);
  jpeg_set_quality(&codec, quality, TRUE);
  jpeg_start_compress(&codec, TRUE);
  jpeg_write_scanlines(&codec, rows.data(), rows.size());
  jpeg_finish_compress(&codec);
  return {start, start + size};
}

void decode_jpeg(ByteSpan bytes, const std::string& name, std::span<std::uint32_t> pixels, int width) {
  std::vector<JSAMPROW> rows = rows_of(pixels, width);
  JpegSession<jpeg_decompress_struct> session(name);
  jpeg_decompress_struct& codec = session.codec;
  jpeg_mem_src(&codec, bytes.data(), bytes.size());
  jpeg_read_header(&codec, TRUE);
  if (std::cmp_not_equal(codec.image_width, width) || codec.image_height != rows.size() ||
      jpeg_has_multiple_scans(&codec) != 0)
    throw DataError(name, "it holds a JPEG picture of the wrong size or kind", "Get a fresh copy.");
  codec.out_color_space = native_words;
  jpeg_start_decompress(&codec);
  while (codec.output_scanline < rows.size())
    jpeg_read_scanlines(&codec, &rows[codec.output_scanline], rows.size() - codec.output_scanline);
}

}  // namespace mesquite::formats
