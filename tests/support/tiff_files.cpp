#include "support/tiff_files.hpp"

#include <algorithm>
#include <bit>

#include <tiffio.h>

#include "base/byte_writer.hpp"
#include "support/test_files.hpp"

namespace mesquite::test {
namespace {

void add_geo_tags(TIFF* tiff, const TiffLayout& layout) {
  static std::string name = "geo";
  const auto array_of = [](ttag_t tag, TIFFDataType type) {
    const unsigned char is_counted = type != TIFF_ASCII ? 1 : 0;
    return TIFFFieldInfo{tag, TIFF_VARIABLE, TIFF_VARIABLE, type, FIELD_CUSTOM, 1, is_counted, name.data()};
  };
  const std::array fields{array_of(33550, TIFF_DOUBLE), array_of(33922, TIFF_DOUBLE), array_of(34735, TIFF_SHORT),
                          array_of(42112, TIFF_ASCII), array_of(42113, TIFF_ASCII)};
  TIFFMergeFieldInfo(tiff, fields.data(), fields.size());
  if (!layout.metadata.empty()) TIFFSetField(tiff, 42112, layout.metadata.c_str());
  if (!layout.no_data.empty()) TIFFSetField(tiff, 42113, layout.no_data.c_str());
  if (layout.cell == 0) return;
  const std::array<double, 3> scale{layout.cell, layout.cell, 0};
  const std::array<double, 6> ties{0, 0, 0, 10, 60, 0};
  std::array<std::uint16_t, 8> keys{1, 1, 0, 1, 1024, 0, 1, 1};
  if (layout.is_in_degrees) keys.back() = 2;
  TIFFSetField(tiff, 33550, 3, scale.data());
  TIFFSetField(tiff, 33922, 6, ties.data());
  TIFFSetField(tiff, 34735, 8, keys.data());
}

void add_sample(ByteWriter& out, const TiffLayout& layout, double value) {
  if (layout.is_float) {
    layout.bits == 32 ? out.f32(static_cast<float>(value)) : out.write(std::bit_cast<std::uint64_t>(value));
    return;
  }
  for (int shift = 0; shift < layout.bits; shift += 8) out.u8(static_cast<std::int64_t>(value) >> shift);
}

}  // namespace

Bytes make_tiff(const TiffLayout& layout, const std::function<double(int x, int y, int channel)>& sample_at) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder.path() / "made.tif";
  TIFF* const tiff = TIFFOpen(path.c_str(), layout.mode);
  const int width = layout.tile != 0 ? layout.tile : layout.size[0];
  const int height = layout.tile != 0 ? layout.tile : 7;
  const int format = layout.is_float ? SAMPLEFORMAT_IEEEFP : layout.is_signed ? SAMPLEFORMAT_INT : SAMPLEFORMAT_UINT;
  for (const auto& [tag, value] :
       {std::pair(TIFFTAG_IMAGEWIDTH, layout.size[0]),
        {TIFFTAG_IMAGELENGTH, layout.size[1]},
        {TIFFTAG_SAMPLESPERPIXEL, layout.channels},
        {TIFFTAG_BITSPERSAMPLE, layout.bits},
        {TIFFTAG_SAMPLEFORMAT, format},
        {TIFFTAG_PHOTOMETRIC, layout.channels < 3 ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB},
        {TIFFTAG_PLANARCONFIG, layout.has_planes ? PLANARCONFIG_SEPARATE : PLANARCONFIG_CONTIG},
        {TIFFTAG_COMPRESSION, COMPRESSION_LZW},
        {layout.tile != 0 ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, height}}) {
    TIFFSetField(tiff, tag, value);
  }
  if (layout.tile != 0) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, width);
  add_geo_tags(tiff, layout);

  const int planes = layout.has_planes ? layout.channels : 1;
  const int channels = layout.channels / planes;
  const int across = (layout.size[0] + width - 1) / width;
  const int down = (layout.size[1] + height - 1) / height;
  for (int number = 0; number < planes * down * across; ++number) {
    const int top = number / across % down * height;
    ByteWriter out;
    for (int i = 0; i < (layout.tile != 0 ? height : std::min(height, layout.size[1] - top)) * width * channels; ++i) {
      add_sample(out, layout,
                 sample_at(number % across * width + i / channels % width, top + i / channels / width,
                           number / across / down + i % channels));
    }
    Bytes block = out.release();
    (layout.tile != 0 ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(tiff, number, block.data(), std::ssize(block));
  }
  TIFFClose(tiff);
  const File file = read_file(path);
  return {file.bytes.begin(), file.bytes.end()};
}

}  // namespace mesquite::test
