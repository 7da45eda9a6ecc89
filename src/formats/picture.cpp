#include "formats/picture.hpp"

namespace mesquite::formats {

Picture picture_from_rows(ByteSpan rows, int width, int height, int transparent) {
  Picture picture{.width = width, .height = height, .column_starts = {0}};
  for (int x = 0; x < width; ++x) {
    bool in_run = false;
    for (int y = 0; y < height; ++y) {
      const std::uint8_t index = rows[y * width + x];
      const bool opaque = index != transparent;
      if (opaque && !in_run) {
        picture.runs.push_back(
            {.top = static_cast<std::uint16_t>(y), .first_pixel = static_cast<std::uint32_t>(picture.pixels.size())});
      }
      if (opaque) {
        picture.pixels.push_back(index);
        ++picture.runs.back().length;
      }
      in_run = opaque;
    }
    picture.column_starts.push_back(static_cast<std::uint32_t>(picture.runs.size()));
  }
  return picture;
}

}  // namespace mesquite::formats
