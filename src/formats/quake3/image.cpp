#include "formats/quake3/image.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include <fmt/core.h>
#include <png.h>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>

#include "base/byte_reader.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/jpeg_session.hpp"

namespace mesquite::formats::quake3 {
namespace {

constexpr std::string_view remedy = "Save it again from a picture editor.";

void check_size(const File& file, std::size_t width, std::size_t height) {
  if (width < 1 || height < 1 || width > max_image_side || height > max_image_side) {
    throw DataError(file.name, fmt::format("it is {}x{}, but a side is from 1 to {}", width, height, max_image_side),
                    "Resize it.");
  }
}

Image blank_image(const File& file, std::size_t width, std::size_t height) {
  check_size(file, width, height);
  return {static_cast<int>(width), static_cast<int>(height), Bytes(width * height * 4)};
}

// stb would make up the pixels that a short file lacks, or leave them unset.
void check_tga(const File& file) {
  ByteReader in(file.bytes, file.name, remedy);
  const std::size_t label_size = in.u8();
  const bool has_palette = in.u8() != 0;
  const bool is_packed = in.u8() >= 8;
  in.skip(2);
  const std::size_t palette_entries = in.u16();
  const std::size_t palette_size = has_palette ? palette_entries * ((in.u8() + 7) / 8) : 0;
  in.seek(12);
  const std::size_t width = in.u16();
  const std::size_t height = in.u16();
  check_size(file, width, height);
  const std::size_t pixel_size = (in.u8() + 7) / 8;
  in.skip(1 + label_size + palette_size);
  if (!is_packed) return in.skip(width * height * pixel_size);
  for (std::size_t done = 0; done < width * height;) {
    const std::uint8_t packet = in.u8();
    const std::size_t count = std::min<std::size_t>((packet & 0x7F) + 1, width * height - done);
    in.skip(packet >= 0x80 ? pixel_size : count * pixel_size);
    done += count;
  }
}

struct Format {
  std::string_view extension;
  Image (*read)(const File&);
};

constexpr std::array<Format, 4> image_formats{
    {{".tga", read_tga}, {".jpg", read_jpeg}, {".jpeg", read_jpeg}, {".png", read_png}}};

}  // namespace

Image read_tga(const File& file) {
  check_tga(file);
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(file.bytes.data(), static_cast<int>(file.bytes.size()), &image.width, &image.height,
                            nullptr, 4),
      stbi_image_free);
  if (!pixels) throw DataError(file.name, "it is not a TGA picture of a known kind", remedy);
  // The game takes the first row for the bottom one whatever the file says, and art is made to look right in the game.
  constexpr std::size_t flags_place = 17;
  if ((file.bytes[flags_place] & 0x20) != 0) stbi__vertical_flip(pixels.get(), image.width, image.height, 4);
  image.pixels.assign(pixels.get(), pixels.get() + std::size_t{4} * image.width * image.height);
  return image;
}

Image read_jpeg(const File& file) {
  JpegSession<jpeg_decompress_struct> session(file.name);
  jpeg_decompress_struct& codec = session.codec;
  jpeg_mem_src(&codec, file.bytes.data(), file.bytes.size());
  jpeg_read_header(&codec, TRUE);
  Image image = blank_image(file, codec.image_width, codec.image_height);
  session.limit_scans();
  codec.out_color_space = JCS_EXT_RGBA;
  jpeg_start_decompress(&codec);
  while (codec.output_scanline < codec.output_height) {
    JSAMPROW row = &image.pixels[std::size_t{4} * codec.output_scanline * image.width];
    jpeg_read_scanlines(&codec, &row, 1);
  }
  return image;
}

Image read_png(const File& file) {
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, file.bytes.data(), file.bytes.size()) != 0) {
    Image image = blank_image(file, png.width, png.height);
    png.format = PNG_FORMAT_RGBA;
    if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) != 0) return image;
  }
  throw DataError(file.name, fmt::format("its PNG data cannot be used: {}", printable(png.message)), remedy);
}

std::optional<Image> find_image(const vfs::FileTree& files, std::string_view name) {
  // The scripts of one of OpenArena's players begin their paths so.
  if (name.starts_with('/') || name.starts_with('\\')) name.remove_prefix(1);
  const std::string stem(without_extension(name));
  for (const bool is_as_named : {true, false}) {
    for (const Format& format : image_formats) {
      if (equal_ignoring_case(name.substr(stem.size()), format.extension) != is_as_named) continue;
      if (const std::optional<File> file = files.find(stem + std::string(format.extension))) return format.read(*file);
    }
  }
  return std::nullopt;
}

std::string_view without_extension(std::string_view path) {
  const std::size_t last = path.find_last_of("./\\");
  return last != std::string_view::npos && path[last] == '.' ? path.substr(0, last) : path;
}

}  // namespace mesquite::formats::quake3
