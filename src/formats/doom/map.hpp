// A map of the Doom family, as stored, with every index checked.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/angle.hpp"
#include "base/bytes.hpp"
#include "base/error.hpp"
#include "base/fixed.hpp"
#include "base/flags.hpp"
#include "base/id.hpp"
#include "base/name8.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

using VertexId = Id<struct VertexTag>;
using LineId = Id<struct LineTag>;
using SideId = Id<struct SideTag>;
using SectorId = Id<struct SectorTag>;
using SubsectorId = Id<struct SubsectorTag>;

struct Point {
  Fixed x;
  Fixed y;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  constexpr Point& operator+=(Point other) { return *this = *this + other; }
};

void fields(auto& archive, Point& point) { archive(point.x, point.y); }

struct Box {
  Fixed top;
  Fixed bottom;
  Fixed left;
  Fixed right;
};

enum class ThingOption : std::uint16_t {
  Easy = 1,
  Medium = 2,
  Hard = 4,
  Ambush = 8,
  MultiplayerOnly = 16,
  // Hexen's, from here on.
  Dormant = 16,
  Fighter = 32,
  Cleric = 64,
  Mage = 128,
  Single = 256,
  Cooperative = 512,
  Deathmatch = 1024,
};

// In Hexen's format a special has these in place of a tag.
using Arguments = std::array<std::uint8_t, 5>;

struct Thing {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t degrees = 0;
  std::int16_t type = 0;
  Flags<ThingOption> options;
  // Only in Hexen's format.
  std::int16_t tid = 0;  // What specials and scripts call it.
  std::int16_t z = 0;    // Above the floor.
  std::uint8_t special = 0;
  Arguments args{};
};

enum class LineFlag : std::uint16_t {
  Blocking = 1,
  BlocksMonsters = 2,
  TwoSided = 4,
  UpperUnpegged = 8,
  LowerUnpegged = 16,
  Secret = 32,
  BlocksSound = 64,
  NeverOnMap = 128,
  AlreadyOnMap = 256,
  Repeats = 512,  // Hexen's. The three bits above it say what sets the line off.
};

struct Line {
  VertexId from;
  VertexId to;
  Flags<LineFlag> flags;
  std::int16_t special = 0;
  std::int16_t tag = 0;
  SideId front;  // Always there.
  SideId back;   // May be missing even when the line is flagged TwoSided.
  Arguments args{};
};

struct Side {
  Fixed x_offset;
  Fixed y_offset;
  Name8 upper;
  Name8 lower;
  Name8 middle;
  SectorId sector;
};

struct Sector {
  Fixed floor;
  Fixed ceiling;
  Name8 floor_flat;
  Name8 ceiling_flat;
  std::int16_t light = 0;
  std::int16_t special = 0;
  std::int16_t tag = 0;
};

// The part of one side of a line that bounds a subsector.
struct Seg {
  VertexId from;
  VertexId to;
  Angle angle;
  Fixed offset;  // Along the side, to `from`.
  LineId line;
  SideId side;
  SectorId front;
  SectorId back;  // None unless the line is flagged TwoSided and has both sides.
};

// A convex leaf of the tree, with at least one seg.
struct Subsector {
  std::uint32_t first_seg = 0;
  std::uint32_t seg_count = 0;
  SectorId sector;
};

struct NodeChild {
  static constexpr std::uint32_t leaf_bit = 0x8000'0000;

  std::uint32_t bits = leaf_bit;

  constexpr bool is_leaf() const { return (bits & leaf_bit) != 0; }
  constexpr SubsectorId subsector() const { return SubsectorId(bits & ~leaf_bit); }
  constexpr std::uint32_t node() const { return bits; }
};

// Index 0 is the right of the partition, its front.
struct Node {
  Point origin;
  Point direction;
  std::array<Box, 2> bounds;
  std::array<NodeChild, 2> children;
};

// The lines that touch each square of 128 units, row by row from the south-west.
struct Blockmap {
  struct Cell {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  Point origin;
  int columns = 0;
  int rows = 0;
  std::vector<Cell> cells;
  // A stored list's leading zero is here as line 0: the original tests it in every cell, and demos depend on that.
  std::vector<LineId> lines;
};

// Recursion over a map's tree is safe to this depth.
inline constexpr int max_tree_depth = 2048;
// Of things, vertices, lines, sides or sectors. The format's 16-bit indices bind first for all but things and lines.
inline constexpr std::size_t max_map_entries = std::size_t{1} << 18;
// Of segs, subsectors, nodes, or the vertices that they add.
inline constexpr std::size_t max_tree_entries = std::size_t{1} << 20;
// The sum of the lengths of all cells' lists.
inline constexpr std::size_t max_blockmap_entries = std::size_t{1} << 23;

struct Map {
  Name8 name;
  std::string where;  // "castle.wad: MAP03", for messages.
  std::vector<Thing> things;
  IdVector<VertexId, Point> vertices;
  IdVector<LineId, Line> lines;
  IdVector<SideId, Side> sides;
  IdVector<SectorId, Sector> sectors;
  std::vector<Seg> segs;
  IdVector<SubsectorId, Subsector> subsectors;
  std::vector<Node> nodes;  // A true tree: no node is reached twice.
  Blockmap blockmap;
  // Bit `from * sectors + to`, from the low end of each byte, forbids sight. Bits past the end are clear.
  Bytes reject;
  Bytes behavior;  // The compiled scripts of a map in Hexen's format.

  NodeChild root() const {
    return nodes.empty() ? NodeChild{} : NodeChild{static_cast<std::uint32_t>(nodes.size() - 1)};
  }
};

enum class MapFormat { Doom, Hexen, Udmf };

// Whether the first of these lumps opens a map, in any format: UDMF counts, though read_map refuses it.
bool is_map_marker(std::span<const vfs::Lump> from);

// In the file's order, each name once.
std::vector<Name8> map_names(const vfs::Wad& wad);

// `lumps` starts at the map's marker. Builds missing nodes or blockmap, with a warning. Throws DataError.
// It keeps specials that it does not know: dialect_of says whether the map needs them.
Map read_map(std::span<const vfs::Lump> lumps, const Diagnostics& warn, MapFormat expected = MapFormat::Doom);

// Which child of a node holds a point, with the original's rounding (R_PointOnSide).
constexpr int side_of_partition(Point point, Point origin, Point direction) {
  if (!direction.x) return point.x <= origin.x ? direction.y.raw > 0 : direction.y.raw < 0;
  if (!direction.y) return point.y <= origin.y ? direction.x.raw < 0 : direction.x.raw > 0;
  const Point offset = point - origin;
  // Products of unlike sign are ordered by their signs alone.
  if ((direction.y.raw ^ direction.x.raw ^ offset.x.raw ^ offset.y.raw) < 0)
    return (direction.y.raw ^ offset.x.raw) < 0;
  return offset.y * (direction.x >> Fixed::fraction_bits) >= (direction.y >> Fixed::fraction_bits) * offset.x;
}

inline SubsectorId subsector_at(const Map& map, Point point, NodeChild from) {
  while (!from.is_leaf()) {
    const Node& node = map.nodes[from.node()];
    from = node.children[side_of_partition(point, node.origin, node.direction)];
  }
  return from.subsector();
}

inline SubsectorId subsector_at(const Map& map, Point point) { return subsector_at(map, point, map.root()); }

}  // namespace mesquite::formats::doom
