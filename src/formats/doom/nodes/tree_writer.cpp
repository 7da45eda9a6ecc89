#include "formats/doom/nodes/tree_writer.hpp"

#include <algorithm>

#include "base/byte_writer.hpp"
#include "formats/doom/map_tree.hpp"

namespace mesquite::formats::doom {
namespace {

void write_units(ByteWriter& out, std::initializer_list<Fixed> values) {
  for (const Fixed value : values) out.u16((value + (1_fx >> 1)).to_int());
}

Bytes write_vertices(std::span<const Point> vertices) {
  ByteWriter out;
  for (const Point vertex : vertices) write_units(out, {vertex.x, vertex.y});
  return out.release();
}

template <class Index>
void write_nodes(ByteWriter& out, const Map& map) {
  constexpr std::uint32_t leaf_bit = 1U << (8 * sizeof(Index) - 1);
  for (const Node& node : map.nodes) {
    write_units(out, {node.origin.x, node.origin.y, node.direction.x, node.direction.y});
    for (const Box& box : node.bounds) write_units(out, {box.top, box.bottom, box.left, box.right});
    for (const NodeChild child : node.children)
      out.write(static_cast<Index>(child.is_leaf() ? child.subsector().index | leaf_bit : child.node()));
  }
}

// Both sides of a line can be the same sidedef, so then only the seg's direction tells.
bool is_on_back(const Map& map, const Seg& seg) {
  const Line& line = map.lines[seg.line];
  if (line.front != line.back) return seg.side == line.back;
  return seg.angle != make_seg(map, line.from, line.to, seg.line, false).angle;
}

TreeLumps write_classic(const Map& map) {
  ByteWriter segs;
  for (const Seg& seg : map.segs) {
    segs.u16(seg.from.index).u16(seg.to.index).u16(seg.angle.raw >> 16).u16(seg.line.index);
    segs.u16(int{is_on_back(map, seg)});
    write_units(segs, {seg.offset});
  }
  ByteWriter subsectors;
  for (const Subsector& subsector : map.subsectors) subsectors.u16(subsector.seg_count).u16(subsector.first_seg);
  ByteWriter nodes;
  write_nodes<std::uint16_t>(nodes, map);
  return {write_vertices(map.vertices), segs.release(), subsectors.release(), nodes.release()};
}

Bytes write_extended(const Map& map, std::size_t drawn_vertices) {
  ByteWriter out;
  out.append(bytes_of(extended_signature)).u32(drawn_vertices).u32(map.vertices.size() - drawn_vertices);
  for (const Point vertex : std::span(map.vertices).subspan(drawn_vertices)) out.u32(vertex.x.raw).u32(vertex.y.raw);
  out.u32(map.subsectors.size());
  for (const Subsector& subsector : map.subsectors) out.u32(subsector.seg_count);
  out.u32(map.segs.size());
  for (const Seg& seg : map.segs)
    out.u32(seg.from.index).u32(seg.to.index).u16(seg.line.index).u8(int{is_on_back(map, seg)});
  out.u32(map.nodes.size());
  write_nodes<std::uint32_t>(out, map);
  return out.release();
}

// Classic nodes have no signature, but their first point can spell another format's.
bool starts_like_extended_nodes(const Map& map) {
  if (map.nodes.empty()) return false;
  const Bytes start = write_vertices({&map.nodes.begin()->origin, 1});
  return as_text(start) == extended_signature || as_text(start) == compressed_signature;
}

}  // namespace

bool fits_classic_format(const Map& map) {
  if (starts_like_extended_nodes(map)) return false;
  // There are fewer nodes than subsectors, and no more subsectors than segs.
  return std::max({map.vertices.size(), map.lines.size(), map.sides.size(), map.sectors.size(), map.segs.size()}) <
         max_classic_entries;
}

TreeLumps write_tree(const Map& map, std::size_t drawn_vertices) {
  if (fits_classic_format(map)) return write_classic(map);
  return {.vertices = write_vertices(std::span(map.vertices).first(drawn_vertices)),
          .nodes = map.lines.size() <= max_extended_lines ? write_extended(map, drawn_vertices) : Bytes{}};
}

}  // namespace mesquite::formats::doom
