#include "formats/png.hpp"

#include <cstring>
#include <stdexcept>
#include <string>

#include <png.h>

namespace mesquite::formats {
namespace {

Bytes encode(const PixelRows& rows, png_uint_32 format, const Palette* palette) {
  static_assert(sizeof(Colour) == 3, "libpng takes a palette as packed triples");
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(rows.width),
                  .height = static_cast<png_uint_32>(rows.height),
                  .format = format,
                  .colormap_entries = palette == nullptr ? 0 : static_cast<png_uint_32>(palette->size())};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  Bytes file(size);
  if (png_image_write_to_memory(&image, file.data(), &size, 0, rows.pixels, static_cast<png_int_32>(rows.pitch),
                                palette == nullptr ? nullptr : palette->data()) == 0) {
    throw std::runtime_error(std::string("The picture cannot be encoded: ") + image.message);
  }
  file.resize(size);
  return file;
}

}  // namespace

Bytes encode_indexed_png(const PixelRows& rows, const Palette& palette) {
  return encode(rows, PNG_FORMAT_RGB_COLORMAP, &palette);
}

Bytes encode_rgb_png(const PixelRows& rows) {
  const std::size_t pitch = static_cast<std::size_t>(rows.width) * 3;
  Bytes triples(pitch * rows.height);
  auto out = triples.begin();
  for (int y = 0; y < rows.height; ++y) {
    for (int x = 0; x < rows.width; ++x) {
      std::uint32_t word = 0;
      std::memcpy(&word, rows.pixels + y * rows.pitch + x * sizeof(word), sizeof(word));
      for (const int shift : {16, 8, 0}) *out++ = static_cast<std::uint8_t>(word >> shift);
    }
  }
  return encode({triples.data(), rows.width, rows.height, pitch}, PNG_FORMAT_RGB, nullptr);
}

}  // namespace mesquite::formats
