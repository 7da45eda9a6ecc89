// What a terrain is to be built from.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace mesquite::terrain {

struct Recipe {
  // Either or both of these files, or else the side of a landscape to generate, in texels.
  std::filesystem::path image;
  std::filesystem::path heights;
  int generated_side = 0;
  std::uint32_t seed = 1;

  // These overrule the files.
  int raw_width = 0;
  std::optional<double> cell_metres;   // Of the heights, or of the image if there are none.
  std::optional<double> height_scale;  // Metres for each unit of a sample.
  std::optional<double> no_data;

  // In degrees.
  double sun_bearing = 295;
  double sun_elevation = 32;
  bool is_image_shaded = false;
  int quality = 88;  // As JPEG has it.
};

}  // namespace mesquite::terrain
