// Every kind of picture, decoded to one form.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "formats/lit_map.hpp"
#include "formats/picture.hpp"
#include "study/files/entry.hpp"
#include "study/files/surroundings.hpp"

namespace mesquite::study {

// Of a composed wall texture.
inline constexpr int max_texture_side = 4096;

struct Bitmap {
  int width = 0;
  int height = 0;
  // Row by row from the top: palette indices, or else red, green, blue and alpha.
  Bytes pixels;
  bool is_indexed = true;
  Bytes mask;                               // If not empty, zero for each index that is not drawn.
  std::optional<formats::Palette> palette;  // Its own. Without one it is shown in its family's.
  Family family = Family::Doom;
  std::optional<std::array<int, 2>> origin;  // From the top left corner.
};

Bitmap indexed_bitmap(ByteSpan rows, int width, int height, Family family, std::optional<std::uint8_t> clear = {});
Bitmap bitmap_of(const formats::LitMap::Texture& texture, Family family);

// Whether read_bitmap takes it. A wall texture is not one, since it needs its patches.
bool is_picture(Format format);

// These throw DataError.
Bitmap read_bitmap(const Entry& picture);
Bitmap compose_texture(const Entry& texture, Surroundings& surroundings);
// It keeps the indices if it can. `near` is what the picture came from.
Bytes encode_png(Bitmap bitmap, const Entry& near, Surroundings& surroundings);

}  // namespace mesquite::study
