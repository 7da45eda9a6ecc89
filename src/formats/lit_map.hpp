// A map of convex faces with lightmaps, sorted by a BSP tree. Its reader has checked every index.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats {

// One bit for each leaf, from leaf 0.
class LeafSet {
 public:
  bool contains(std::size_t leaf) const { return leaf > 0 && (bits[(leaf - 1) / 8] >> ((leaf - 1) % 8) & 1) != 0; }

  Bytes bits;  // As the file has them: leaf 0, which is all that is solid, has none.
};

// Sets in `bits` those that a compressed row of visibility has. What a row lacks, or has too many of, is left out.
void add_packed_bits(ByteSpan row, std::span<std::uint8_t> bits);

struct LitMap {
  static constexpr std::size_t max_areas = 256;
  static constexpr int mip_levels = 4;
  static constexpr int texels_per_sample = 16;
  static constexpr std::uint8_t no_style = 255;
  // In a fence, this palette index is a hole.
  static constexpr std::uint8_t clear_texel = 255;

  enum class Finish : std::uint8_t { Solid, Fence, Liquid, Sky };

  struct Texture {
    std::string name;
    Finish finish = Finish::Solid;
    int width = 0;  // Both at least 8.
    int height = 0;
    std::array<ByteSpan, mip_levels> mips;  // Palette indices, row by row.
    // The textures that it shows in turn, and those that it shows when its entity is switched. Either may be empty.
    std::vector<std::uint32_t> cycle;
    std::vector<std::uint32_t> switched_cycle;
    float opacity = 1;
    bool flows = false;  // It slides along its first axis.
    File file;           // Owns the mips, if the map's file does not.
  };

  struct TextureAxis {
    Vec3 direction;
    float offset = 0;
    int first_texel = 0;  // Where the face's lightmap starts.
    int samples = 0;      // In the lightmap. Zero if the face has no use for one.

    float texel_at(Vec3 point) const { return dot(direction, point) + offset; }
    int texels() const { return (samples - 1) * texels_per_sample; }
  };

  struct Face {
    Plane plane;  // It is seen from the front.
    std::uint32_t first_corner = 0;
    std::uint32_t corner_count = 0;
    std::uint32_t texture = 0;
    TextureAxis s;
    TextureAxis t;
    // It has a lightmap for each style before the first no_style, one after another.
    std::array<std::uint8_t, 4> styles{no_style, no_style, no_style, no_style};
    std::uint32_t first_sample = 0;

    bool is_lit() const { return s.samples > 0; }
  };

  struct Range {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::uint32_t end() const { return first + count; }
  };

  // A child that is negative is the leaf `~child`.
  struct Node {
    Plane plane;
    std::array<std::int32_t, 2> children{};  // In front, and behind.
    Box bounds;
    Range faces;  // Those on its plane.
  };

  struct Leaf {
    std::int32_t contents = 0;
    std::int32_t visibility = -1;  // Into `visibility`. If negative, it sees everything.
    Range faces;                   // Into `leaf_faces`.
    std::array<std::uint8_t, 4> ambience{};
    std::int32_t cluster = -1;  // Less than `clusters`. Negative if it is in none.
    std::uint8_t area = 0;      // Doors divide a map into areas. The first is all that is solid.
  };

  // The first is the world, and the rest move: doors, lifts and buttons.
  struct Part {
    Box bounds;
    std::int32_t root = 0;
    Range faces;
  };

  File file;  // Owns what the spans borrow.
  std::vector<Texture> textures;
  std::vector<Vec3> corners;
  std::vector<Face> faces;
  std::vector<Node> nodes;
  std::vector<Leaf> leaves;
  std::vector<std::uint32_t> leaf_faces;
  std::vector<Part> parts;
  // A map has its light in grey, in red, green and blue, or both ways. With neither, all is fully lit.
  ByteSpan light;
  File colours;
  ByteSpan visibility;
  // `visibility` tells of one or the other: leaves, or clusters of them.
  std::size_t world_leaves = 0;
  std::size_t clusters = 0;
  float texture_turns_per_second = 5;

  std::size_t sample_count() const { return std::max(light.size(), colours.bytes.size() / 3); }

  std::span<const Vec3> corners_of(const Face& face) const {
    return std::span(corners).subspan(face.first_corner, face.corner_count);
  }

  std::size_t leaf_at(Vec3 point) const;
  // Adds the leaves that may be seen from one. An empty set is given its size.
  void add_visible_from(std::size_t leaf, LeafSet& set) const;

  // Calls `visit` with each leaf of the world but the solid one that the box reaches, until it returns true.
  bool any_leaf_in(const Box& box, const auto& visit) const { return any_leaf_under(parts[0].root, box, visit); }

 private:
  bool any_leaf_under(std::int32_t child, const Box& box, const auto& visit) const {
    while (child >= 0) {
      const Node& node = nodes[child];
      const bool reaches_front = node.plane.height_of(box.corner_towards(node.plane.normal)) >= 0;
      const bool reaches_behind = node.plane.height_of(box.corner_towards(-node.plane.normal)) < 0;
      if (reaches_front && reaches_behind && any_leaf_under(node.children[0], box, visit)) return true;
      child = node.children[reaches_behind ? 1 : 0];
    }
    const std::int32_t leaf = ~child;
    return leaf != 0 && visit(static_cast<std::size_t>(leaf));
  }
};

}  // namespace mesquite::formats
