// Quake II's maps: version 38. The reader has checked every index, and that the tree is one.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lit_map.hpp"

namespace mesquite::formats::quake2 {

inline constexpr std::size_t max_portals = 1024;

// The bits of Surface::flags that drawing heeds.
enum class SurfaceFlag : std::uint32_t {
  Sky = 4,
  Warps = 8,
  OneThirdOpaque = 16,
  TwoThirdsOpaque = 32,
  Flows = 64,
  Unseen = 128,
};

// One bit for each cluster of leaves.
struct ClusterSet {
  // A leaf's negative cluster is in no set.
  bool contains(std::int32_t cluster) const {
    return cluster >= 0 && static_cast<std::size_t>(cluster / 8) < bits.size() &&
           (bits[cluster / 8] >> (cluster % 8) & 1) != 0;
  }

  Bytes bits;
};

struct Bsp {
  using Range = LitMap::Range;

  // The file's "texinfo".
  struct Surface {
    std::string_view texture;  // At most 32 letters: "e1u1/floor1_3".
    std::uint32_t flags = 0;
    std::int32_t value = 0;
  };

  // A plane's type is as the file has it: 0, 1 or 2 should mean that its normal lies along that axis.
  struct Side {
    Plane plane;
    std::uint8_t plane_type = 0;
    std::int32_t surface = -1;  // Into `surfaces`, unless it is negative.
  };

  struct Brush {
    Range sides;
    std::int32_t contents = 0;
  };

  struct Portal {
    std::uint32_t number = 0;  // Less than max_portals. The game opens and closes it by this.
    std::uint8_t other_area = 0;
  };

  // Where its rows start in `map.visibility`.
  struct Cluster {
    std::uint32_t visible = 0;
    std::uint32_t audible = 0;
  };

  // With the nodes, the leaves (contents, cluster and area) and the inline models, which are its parts. Its textures
  // have their names but no pictures: see with_pictures.
  LitMap map;
  std::vector<std::uint8_t> node_plane_types;
  std::vector<Range> leaf_brush_ranges;  // For each leaf, into `leaf_brushes`.
  std::vector<std::uint32_t> leaf_brushes;
  std::vector<Brush> brushes;
  std::vector<Side> sides;
  std::vector<Surface> surfaces;
  std::vector<Range> areas;  // Into `portals`. There is at least one.
  std::vector<Portal> portals;
  std::vector<Cluster> clusters;  // Empty if the map was compiled without visibility.
  std::string_view entities;

  std::span<const std::uint32_t> brushes_in(std::size_t leaf) const {
    return std::span(leaf_brushes).subspan(leaf_brush_ranges[leaf].first, leaf_brush_ranges[leaf].count);
  }
  std::span<const Side> sides_of(const Brush& brush) const {
    return std::span(sides).subspan(brush.sides.first, brush.sides.count);
  }
  std::span<const Portal> portals_of(std::size_t area) const {
    return std::span(portals).subspan(areas[area].first, areas[area].count);
  }

  // These add the clusters that may be seen (the PVS), or heard (the PHS), from a leaf's. A negative one adds none, and
  // a map without visibility adds all. An empty set is given its size.
  void add_visible_from(std::int32_t cluster, ClusterSet& set) const;
  void add_audible_from(std::int32_t cluster, ClusterSet& set) const;
};

bool has_bsp_signature(ByteSpan bytes);

// Throws DataError.
Bsp read_bsp(const File& file);

}  // namespace mesquite::formats::quake2
