#include "formats/doom/map_tree.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>
#include <zlib.h>

#include "formats/doom/map_geometry.hpp"

namespace mesquite::formats::doom {
namespace {

constexpr std::string_view tree_remedy = "Rebuild its nodes with `mesquite map nodes`.";
constexpr std::string_view deep_signature{"xNd4\0\0\0\0", 8};
constexpr std::size_t max_inflated_size = std::size_t{64} << 20;

Seg seg_on_side(const Map& map, VertexId from, VertexId to, LineId line_id, bool on_back) {
  const Line& line = map.lines[line_id];
  const SideId side = on_back ? line.back : line.front;
  const SideId other = on_back ? line.front : line.back;
  return {.from = from,
          .to = to,
          .line = line_id,
          .side = side,
          .front = map.sides[side].sector,
          .back = other && line.flags.has(LineFlag::TwoSided) ? map.sides[other].sector : SectorId{}};
}

void check_side_exists(const ByteReader& in, const Map& map, LineId line, bool on_back) {
  if (on_back ? map.lines[line].back : map.lines[line].front) return;
  in.fail(
      fmt::format("it lies on the {} of linedef {}, which has no such side", on_back ? "back" : "front", line.index));
}

Subsector checked_subsector(const ByteReader& in, const Map& map, std::uint32_t first, std::uint32_t count) {
  // Some builders leave empty ones. The original still takes the sector from the seg that they point at.
  count = std::max(count, 1U);
  const std::size_t last = std::size_t{first} + count - 1;
  if (last >= map.segs.size()) fail_index(in, "seg", last, map.segs.size());
  return {.first_seg = first, .seg_count = count, .sector = map.segs[first].front};
}

// `Index` is 16 bits wide in the classic format, and 32 in DeePBSP's.
template <class Index>
Seg read_seg(ByteReader& in, const Map& map) {
  const auto from = checked_index<VertexId>(in, "vertex", in.read<Index>(), map.vertices.size());
  const auto to = checked_index<VertexId>(in, "vertex", in.read<Index>(), map.vertices.size());
  const Angle angle{std::uint32_t{in.u16()} << 16};
  const auto line = checked_index<LineId>(in, "linedef", in.u16(), map.lines.size());
  const bool on_back = in.u16() != 0;
  check_side_exists(in, map, line, on_back);
  Seg seg = seg_on_side(map, from, to, line, on_back);
  seg.angle = angle;
  seg.offset = read_units(in);
  return seg;
}

template <class Index>
void read_nodes(ByteReader nodes, Map& map) {
  constexpr std::size_t record_size = 24 + 2 * sizeof(Index);
  constexpr std::uint32_t leaf_bit = 1U << (8 * sizeof(Index) - 1);
  const std::size_t count = nodes.remaining() / record_size;
  read_records(std::move(nodes), record_size, map.nodes, [&](ByteReader& in) {
    const auto box = [&] { return Box{read_units(in), read_units(in), read_units(in), read_units(in)}; };
    const auto child = [&] {
      const std::uint32_t bits = in.read<Index>();
      if (bits < leaf_bit) return NodeChild{checked_index<std::uint32_t>(in, "node", bits, count)};
      const auto leaf = checked_index<std::uint32_t>(in, "subsector", bits - leaf_bit, map.subsectors.size());
      return NodeChild{leaf | NodeChild::leaf_bit};
    };
    return Node{read_point(in), read_point(in), {box(), box()}, {child(), child()}};
  });
}

template <class Index>
void read_separate_lumps(const MapLumps& lumps, std::size_t signature_size, Map& map) {
  read_records(lumps.open("SEGS", tree_remedy), 8 + 2 * sizeof(Index), map.segs,
               [&](ByteReader& in) { return read_seg<Index>(in, map); });
  read_records(lumps.open("SSECTORS", tree_remedy), 2 + sizeof(Index), map.subsectors, [&](ByteReader& in) {
    const std::uint32_t count = in.u16();
    return checked_subsector(in, map, in.read<Index>(), count);
  });
  ByteReader nodes = lumps.open("NODES", tree_remedy);
  nodes.skip(signature_size);
  read_nodes<Index>(std::move(nodes), map);
}

// The extended format is four counted tables in one lump.
void read_extended(ByteSpan bytes, Map& map) {
  ByteReader lump(bytes, map.where + " NODES", tree_remedy);
  const auto next_table = [&](std::string_view name, std::size_t record_size) {
    const std::size_t count = lump.u32();
    lump.expect_entries(count, record_size);
    return ByteReader(lump.take(count * record_size), fmt::format("{} NODES {}", map.where, name), tree_remedy);
  };
  const std::size_t kept = lump.u32();
  const std::size_t stored = map.vertices.size();
  if (kept > stored) lump.fail(fmt::format("it was built for {} vertices, but the map has {}", kept, stored));
  read_records(next_table("vertex", 8), 8, map.vertices,
               [](ByteReader& in) { return Point{Fixed{in.i32()}, Fixed{in.i32()}}; });
  const std::size_t vertex_count = kept + map.vertices.size() - stored;

  ByteReader subsectors = next_table("subsector", 4);
  read_records(next_table("seg", 11), 11, map.segs, [&](ByteReader& in) {
    const auto vertex = [&] {
      const auto index = checked_index<std::size_t>(in, "vertex", in.u32(), vertex_count);
      return VertexId(index < kept ? index : index - kept + stored);
    };
    const VertexId from = vertex();
    const VertexId to = vertex();
    const auto line = checked_index<LineId>(in, "linedef", in.u16(), map.lines.size());
    const bool on_back = in.u8() != 0;
    check_side_exists(in, map, line, on_back);
    return make_seg(map, from, to, line, on_back);
  });
  std::uint32_t first = 0;
  read_records(std::move(subsectors), 4, map.subsectors, [&](ByteReader& in) {
    const std::uint32_t count = in.u32();
    return checked_subsector(in, map, std::exchange(first, first + count), count);
  });
  read_nodes<std::uint32_t>(next_table("node", 32), map);
}

// The format does not store the inflated size, so the buffer grows until it fits.
Bytes inflated(ByteReader in) {
  const ByteSpan packed = in.take(in.remaining());
  for (std::size_t room = 4 * packed.size() + 1024;; room *= 4) {
    Bytes bytes(std::min(room, max_inflated_size));
    uLongf size = bytes.size();
    const int status = uncompress(bytes.data(), &size, packed.data(), packed.size());
    if (status == Z_OK) {
      bytes.resize(size);
      return bytes;
    }
    if (status != Z_BUF_ERROR) in.fail("its compressed data is damaged");
    if (room >= max_inflated_size)
      in.fail(fmt::format("it inflates past the limit of {} MiB", max_inflated_size >> 20));
  }
}

// Whatever walks the tree may then assume that it ends, and takes time in proportion to the map.
void check_tree(const Map& map, const ByteReader& in) {
  if (map.subsectors.empty()) in.fail("it has no subsectors");
  struct Visit {
    NodeChild child;
    int depth;
  };
  std::vector<Visit> pending{{map.root(), 0}};
  std::vector<bool> reached(map.nodes.size());
  std::size_t segs_reached = 0;
  while (!pending.empty()) {
    const auto [child, depth] = pending.back();
    pending.pop_back();
    if (child.is_leaf()) {
      segs_reached += map.subsectors[child.subsector()].seg_count;
      continue;
    }
    if (reached[child.node()]) in.fail(fmt::format("it is not a tree: node {} is reached twice", child.node()));
    if (depth == max_tree_depth) in.fail(fmt::format("its tree is deeper than the limit of {}", max_tree_depth));
    reached[child.node()] = true;
    for (const NodeChild next : map.nodes[child.node()].children) pending.push_back({next, depth + 1});
  }
  if (segs_reached > 2 * map.segs.size()) in.fail("its subsectors share most of their segs");
}

}  // namespace

bool read_tree(const MapLumps& lumps, Map& map) {
  ByteReader nodes = lumps.open("NODES", tree_remedy);
  const std::string_view start = as_text(lumps.bytes("NODES"));
  const std::size_t subsectors_size = lumps.bytes("SSECTORS").size();
  if (start.starts_with(extended_signature)) {
    read_extended(lumps.bytes("NODES").subspan(4), map);
  } else if (start.starts_with(compressed_signature)) {
    nodes.skip(4);
    read_extended(inflated(nodes), map);
  } else if (lumps.bytes("SEGS").empty() || subsectors_size == 0 || (start.empty() && subsectors_size > 4)) {
    return false;  // Only a map that is one convex room needs no nodes.
  } else if (start.starts_with(deep_signature)) {
    read_separate_lumps<std::uint32_t>(lumps, deep_signature.size(), map);
  } else {
    read_separate_lumps<std::uint16_t>(lumps, 0, map);
  }
  check_tree(map, nodes);
  return true;
}

Seg make_seg(const Map& map, VertexId from, VertexId to, LineId line, bool on_back) {
  Point start = map.vertices[map.lines[line].from];
  Point end = map.vertices[map.lines[line].to];
  if (on_back) std::swap(start, end);
  const auto from_start = [&](Point point) {
    return std::pair(point.x.to_double() - start.x.to_double(), point.y.to_double() - start.y.to_double());
  };
  const auto [run, rise] = from_start(end);
  const auto [x, y] = from_start(map.vertices[from]);
  Seg seg = seg_on_side(map, from, to, line, on_back);
  // Sixteen bits, as the classic format stores. Only drawing reads the angle, so libm is exact enough.
  seg.angle = {static_cast<std::uint32_t>(std::lround(std::atan2(rise, run) / std::numbers::pi * 0x8000)) << 16};
  seg.offset = {static_cast<std::int32_t>(std::llround(std::sqrt(x * x + y * y) * (1_fx).raw))};
  return seg;
}

}  // namespace mesquite::formats::doom
