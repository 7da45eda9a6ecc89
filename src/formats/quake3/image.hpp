// Quake III's pictures in true colour: TGA and JPEG, and the PNG that later mods use.
#pragma once

#include <optional>
#include <string_view>

#include "base/files.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::formats::quake3 {

inline constexpr int max_image_side = 8192;

struct Image {
  int width = 0;
  int height = 0;
  Bytes pixels;  // Red, green, blue and alpha, row by row from the top.
};

// These throw DataError.
Image read_tga(const File& file);
Image read_jpeg(const File& file);
Image read_png(const File& file);

// The file of that name or, failing that, one with another extension: scripts often say .tga of a JPEG.
std::optional<Image> find_image(const vfs::FileTree& files, std::string_view name);

std::string_view without_extension(std::string_view path);

}  // namespace mesquite::formats::quake3
