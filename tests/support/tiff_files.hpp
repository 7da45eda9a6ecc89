// GeoTIFFs of any layout, made up for tests.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "base/bytes.hpp"

namespace mesquite::test {

struct TiffLayout {
  std::array<int, 2> size{40, 35};
  int channels = 1;
  int bits = 8;
  bool is_signed = false;
  bool is_float = false;
  int tile = 0;  // Or strips of 7 rows.
  bool has_planes = false;
  std::string no_data;
  std::string metadata;
  double cell = 0;
  bool is_in_degrees = false;  // Its top is then at 60 north.
  const char* mode = "w";      // libtiff's: 8 for BigTIFF, b for big-endian.
};

Bytes make_tiff(const TiffLayout& layout, const std::function<double(int x, int y, int channel)>& sample_at);

}  // namespace mesquite::test
