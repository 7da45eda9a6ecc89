// Quake II's paletted pictures: PCX, and the WAL textures of its maps.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>

#include "formats/lit_map.hpp"
#include "formats/picture.hpp"

namespace mesquite::formats::quake2 {

inline constexpr int max_picture_side = 4096;
inline constexpr std::uint8_t clear_texel = 255;

struct Pcx {
  int width = 0;
  int height = 0;
  Bytes texels;     // Row by row.
  Palette palette;  // Black if it has none.
};

struct Wal {
  File file;  // Owns the mips.
  int width = 0;
  int height = 0;
  std::array<ByteSpan, LitMap::mip_levels> mips;
};

// Both throw DataError.
Pcx read_pcx(const File& file);
Wal read_wal(const File& file);

// A map that can be drawn. `find` is given a texture's name. Where it has none, a chequer stands in.
LitMap with_pictures(LitMap map, const std::function<std::optional<Wal>(const std::string& name)>& find);

}  // namespace mesquite::formats::quake2
