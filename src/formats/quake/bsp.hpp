// Quake's maps: version 29, and the two forms with wider indices, BSP2 and 2PSB.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "formats/lit_map.hpp"

namespace mesquite::formats::quake {

inline constexpr int max_tree_depth = 2048;
inline constexpr std::uint32_t max_face_corners = 256;
// A face that is longer than this, in texels, is drawn without light.
inline constexpr int max_lit_extent = 2048;

namespace contents {
inline constexpr int empty = -1;
inline constexpr int solid = -2;
inline constexpr int water = -3;
inline constexpr int slime = -4;
inline constexpr int lava = -5;
inline constexpr int sky = -6;
}  // namespace contents

// A child that is negative is not a node, but the contents there.
struct HullNode {
  Plane plane;
  std::array<std::int32_t, 2> children{};
};

// The map as it stops a point, a player and a large monster.
inline constexpr std::size_t hull_count = 3;

struct Bsp {
  LitMap map;
  std::vector<HullNode> point_nodes;                             // Of the first hull.
  std::vector<HullNode> box_nodes;                               // Of the other two.
  std::vector<std::array<std::int32_t, hull_count>> hull_roots;  // For each part.
  std::string_view entities;
};

bool has_bsp_signature(ByteSpan bytes);

// From the header alone. Zero if that is damaged.
std::size_t count_bsp_parts(ByteSpan bytes);

// `lit` is the map's file of coloured light. Throws DataError.
Bsp read_bsp(const File& file, const std::optional<File>& lit, const Diagnostics& warn);

}  // namespace mesquite::formats::quake
