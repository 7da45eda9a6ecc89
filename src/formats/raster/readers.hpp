// A reader for each kind of file. For this folder alone.
#pragma once

#include <cstdio>
#include <memory>

#include "formats/raster/raster.hpp"

namespace mesquite::formats::raster {

struct CloseStream {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

Stream open_stream(const std::filesystem::path& path);

// The nearest that the type can hold.
void store_sample(double value, Sample type, std::uint8_t* place);

[[noreturn]] void refuse_layout(const std::filesystem::path& path, std::string_view layout);

std::unique_ptr<Raster> open_png(const std::filesystem::path& path);
std::unique_ptr<Raster> open_jpeg(const std::filesystem::path& path);
std::unique_ptr<Raster> open_tiff(const std::filesystem::path& path);

}  // namespace mesquite::formats::raster
