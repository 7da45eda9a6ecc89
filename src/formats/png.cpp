#include "formats/png.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>
#include <string>

#include <png.h>

namespace mesquite::formats {
namespace {

Bytes encode(const PixelRows& rows, png_uint_32 format, const void* palette, png_uint_32 flags = 0) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(rows.width),
                  .height = static_cast<png_uint_32>(rows.height),
                  .format = format,
                  .flags = flags,
                  .colormap_entries = palette == nullptr ? 0 : png_uint_32{std::tuple_size_v<Palette>}};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  Bytes file(size);
  const auto stride = static_cast<png_int_32>(rows.pitch / PNG_IMAGE_PIXEL_COMPONENT_SIZE(format));
  if (png_image_write_to_memory(&image, file.data(), &size, 0, rows.pixels, stride, palette) == 0) {
    throw std::runtime_error(std::string("The picture cannot be encoded: ") + image.message);
  }
  file.resize(size);
  return file;
}

}  // namespace

Bytes encode_indexed_png(const PixelRows& rows, const Palette& palette, std::optional<std::uint8_t> clear) {
  static_assert(sizeof(Colour) == 3, "libpng takes a palette as packed triples");
  if (!clear) return encode(rows, PNG_FORMAT_RGB_COLORMAP, palette.data());
  std::array<std::array<std::uint8_t, 4>, std::tuple_size_v<Palette>> colours;
  for (std::size_t i = 0; i < colours.size(); ++i)
    colours[i] = {palette[i].red, palette[i].green, palette[i].blue, 255};
  colours[*clear][3] = 0;
  return encode(rows, PNG_FORMAT_RGBA_COLORMAP, colours.data());
}

// A game has thousands of these, and trying every filter on each row would take five times as long.
Bytes encode_rgba_png(const PixelRows& rows) {
  const std::size_t pitch = static_cast<std::size_t>(rows.width) * 3;
  Bytes triples(pitch * rows.height);
  auto out = triples.begin();
  for (int y = 0; y < rows.height; ++y) {
    for (int x = 0; x < rows.width; ++x) {
      const std::uint8_t* const pixel = rows.pixels + y * rows.pitch + x * 4;
      if (pixel[3] != 255) return encode(rows, PNG_FORMAT_RGBA, nullptr, PNG_IMAGE_FLAG_FAST);
      out = std::copy_n(pixel, 3, out);
    }
  }
  return encode({triples.data(), rows.width, rows.height, pitch}, PNG_FORMAT_RGB, nullptr, PNG_IMAGE_FLAG_FAST);
}

Bytes encode_grey16_png(const PixelRows& rows) { return encode(rows, PNG_FORMAT_LINEAR_Y, nullptr); }

void add_png_origin(Bytes& png, int x, int y) {
  constexpr std::ptrdiff_t end_of_header = 33;
  std::array<std::uint8_t, 20> chunk{0, 0, 0, 8, 'g', 'r', 'A', 'b'};
  png_save_int_32(&chunk[8], x);
  png_save_int_32(&chunk[12], y);
  png_save_uint_32(&chunk[16], checksum(std::span(chunk).subspan(4, 12)));
  png.insert(png.begin() + end_of_header, chunk.begin(), chunk.end());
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
