// Quake II's MD2 models and SP2 sprites. Their pictures are other files, which they name.
#pragma once

#include <string_view>
#include <vector>

#include "formats/mesh.hpp"

namespace mesquite::formats::quake2 {

inline constexpr int max_skins = 256;
inline constexpr int max_sprite_frames = 256;

struct Md2 {
  Mesh mesh;  // It has a pose for each frame, and no loops or pictures.
  std::vector<std::string_view> skins;
};

struct SpriteFrame {
  int width = 0;
  int height = 0;
  int origin_x = 0;  // From the left.
  int origin_y = 0;  // From the bottom.
  std::string_view picture;
};

bool has_mesh_signature(ByteSpan bytes);
bool has_sprite_signature(ByteSpan bytes);

// Both borrow from the file, and throw DataError.
Md2 read_md2(const File& file);
std::vector<SpriteFrame> read_sp2(const File& file);

}  // namespace mesquite::formats::quake2
