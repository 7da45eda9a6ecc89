// Quake III's maps: BSP version 46. Every index and range in a Map has been checked, and its nodes form a tree.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake3 {

inline constexpr int lightmap_side = 128;
inline constexpr int max_areas = 256;
inline constexpr int max_tree_depth = 1024;
inline constexpr int max_patch_points = 1024;  // Its width and height are odd, and at least 3.
// Ranges may overlap, so a small file could otherwise name a great deal. This bounds the sum of their counts.
inline constexpr std::size_t max_map_references = 1 << 24;

struct Range {
  std::uint32_t first = 0;
  std::uint32_t count = 0;

  template <class Value>
  std::span<const Value> of(const std::vector<Value>& all) const {
    return std::span(all).subspan(first, count);
  }
};

struct MapShader {
  std::string name;
  std::int32_t surface_flags = 0;
  std::int32_t contents = 0;
};

struct Node {
  std::uint32_t plane = 0;
  std::array<std::int32_t, 2> children{};  // Front and back. Leaf n is -1 - n.
  Box bounds;
};

struct Leaf {
  std::int32_t cluster = -1;  // Negative within walls, as is the area.
  std::int32_t area = -1;
  Box bounds;
  Range surfaces;  // In `leaf_surfaces`.
  Range brushes;   // In `leaf_brushes`.
};

struct MapModel {
  Box bounds;
  Range surfaces;
  Range brushes;
};

struct Brush {
  Range sides;
  std::uint32_t shader = 0;
};

struct BrushSide {
  std::uint32_t plane = 0;
  std::uint32_t shader = 0;
};

struct MapVertex {
  Vec3 position;
  std::array<float, 2> texture{};
  std::array<float, 2> lightmap{};
  Vec3 normal;
  std::array<std::uint8_t, 4> colour{};
};

struct MapFog {
  std::string shader;
  std::int32_t brush = -1;
  std::int32_t visible_side = -1;  // Among that brush's sides. Negative if there is none.
};

struct MapSurface {
  enum class Kind : std::uint8_t { Planar = 1, Patch, Mesh, Flare };

  Kind kind = Kind::Planar;
  std::uint32_t shader = 0;
  std::int32_t fog = -1;       // Negative for none.
  std::int32_t lightmap = -1;  // Negative if it is lit at its vertices.
  Range vertices;
  Range indices;  // Each counts from the surface's first vertex.
  Vec3 normal;    // Of a planar one.
  Vec3 flare_origin;
  Vec3 flare_colour;
  int patch_width = 0;  // In control points.
  int patch_height = 0;
};

struct Map {
  File file;  // The spans below lie in it.
  std::string entities;
  std::vector<MapShader> shaders;
  std::vector<Plane> planes;
  std::vector<Node> nodes;  // At least one, as there is of leaves and models.
  std::vector<Leaf> leaves;
  std::vector<std::uint32_t> leaf_surfaces;
  std::vector<std::uint32_t> leaf_brushes;
  std::vector<MapModel> models;
  std::vector<Brush> brushes;
  std::vector<BrushSide> brush_sides;
  std::vector<MapVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<MapFog> fogs;
  std::vector<MapSurface> surfaces;
  ByteSpan lightmaps;   // Squares of red, green and blue.
  ByteSpan light_grid;  // Eight bytes a point. Its size is not checked against the world's.

  int area_count = 0;
  int cluster_count = 0;
  std::size_t visibility_row_size = 0;
  ByteSpan visibility;  // Empty if the map has none.

  // Everything is in sight from within a wall, and nothing within one is in sight.
  bool cluster_sees(int from, int to) const {
    if (to < 0) return false;
    return from < 0 || visibility.empty() || (visibility[from * visibility_row_size + to / 8] >> (to % 8) & 1) != 0;
  }
};

// Throws DataError.
Map read_map(File file);

}  // namespace mesquite::formats::quake3
