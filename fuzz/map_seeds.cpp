#include "fuzz/map_seeds.hpp"

#include <algorithm>

#include <zlib.h>

#include "base/byte_writer.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "fuzz/bundle.hpp"
#include "support/map_builder.hpp"

namespace mesquite::fuzz {
namespace {

using namespace formats::doom;

test::MapBuilder small_map() {
  constexpr std::int16_t door_special = 1;
  constexpr std::int16_t lift_special = 88;
  constexpr std::int16_t teleport_special = 97;
  constexpr std::int16_t imp = 3001;
  constexpr std::int16_t barrel = 2035;
  constexpr std::int16_t shotgun = 2001;
  constexpr std::int16_t teleport_spot = 14;

  test::MapBuilder map;
  const SectorId hall = map.add({.width = 128, .depth = 128, .tag = 2});
  const SectorId door = map.add_east({.y = 16, .width = 16, .depth = 96, .ceiling = 0});
  const SectorId lift = map.add_east({.width = 64, .floor = 16, .special = 1, .tag = 1});
  const SectorId yard = map.add_east({.ceiling = 256, .special = 5, .ceiling_flat = "F_SKY1"});
  map.between(hall, door, {.special = door_special});
  map.between(door, lift, {.special = lift_special, .tag = 1});
  map.between(lift, yard, {.special = teleport_special, .tag = 2});
  map.put(hall, test::MapBuilder::player_start);
  map.put(hall, test::MapBuilder::player_start + 1, {.y = 48});
  map.put(hall, shotgun, {.x = 32});
  map.put(hall, teleport_spot, {.x = -32});
  map.put(yard, barrel, {.y = -64});
  map.put(yard, imp, {.degrees = 180});
  return map;
}

void write_wide_nodes(ByteWriter& out, const Map& map) {
  const auto units = [&](std::initializer_list<Fixed> values) {
    for (const Fixed value : values) out.u16(value.raw >> Fixed::fraction_bits);
  };
  for (const Node& node : map.nodes) {
    units({node.origin.x, node.origin.y, node.direction.x, node.direction.y});
    for (const Box& box : node.bounds) units({box.top, box.bottom, box.left, box.right});
    for (const NodeChild child : node.children) out.u32(child.bits);
  }
}

bool is_on_back(const Map& map, const Seg& seg) { return seg.side != map.lines[seg.line].front; }

Bytes extended_tables(const Map& map) {
  ByteWriter out;
  out.u32(map.vertices.size()).u32(1).u32(0).u32(0).u32(map.subsectors.size());
  for (const Subsector& leaf : map.subsectors) out.u32(leaf.seg_count);
  out.u32(map.segs.size());
  for (const Seg& seg : map.segs)
    out.u32(seg.from.index).u32(seg.to.index).u16(seg.line.index).u8(is_on_back(map, seg));
  write_wide_nodes(out.u32(map.nodes.size()), map);
  return out.release();
}

Bytes compressed(const Bytes& plain) {
  Bytes packed(compressBound(plain.size()));
  uLongf size = packed.size();
  compress(packed.data(), &size, plain.data(), plain.size());
  packed.resize(size);
  return packed;
}

Bytes with_tree(const vfs::Wad& wad, std::string_view signature, ByteSpan nodes, ByteSpan segs = {},
                ByteSpan subsectors = {}) {
  const Bytes signed_nodes = ByteWriter().append(bytes_of(signature)).append(nodes).release();
  std::vector<vfs::Lump> lumps(wad.lumps().begin(), wad.lumps().end());
  const auto part = [&](Name8 name) -> ByteSpan& { return std::ranges::find(lumps, name, &vfs::Lump::name)->bytes; };
  part("NODES") = signed_nodes;
  part("SEGS") = segs;
  part("SSECTORS") = subsectors;
  return write_bundle(lumps);
}

Bytes with_deep_tree(const vfs::Wad& wad, const Map& map) {
  ByteWriter nodes;
  ByteWriter segs;
  ByteWriter subsectors;
  write_wide_nodes(nodes.u32(0), map);
  for (const Seg& seg : map.segs) {
    segs.u32(seg.from.index).u32(seg.to.index).u16(0).u16(seg.line.index).u16(is_on_back(map, seg)).u16(0);
  }
  for (const Subsector& leaf : map.subsectors) subsectors.u16(leaf.seg_count).u32(leaf.first_seg);
  return with_tree(wad, "xNd4", nodes.bytes(), segs.bytes(), subsectors.bytes());
}

}  // namespace

Seeds unbuilt_map_seeds() {
  Map askew = small_map().geometry();
  int number = 0;
  for (Point& vertex : askew.vertices) {
    ++number;
    vertex += {Fixed::from_int(number * 5 % 7), Fixed::from_int(number * 7 % 11)};
  }
  return {write_bundle(small_map().wad().lumps()), write_bundle(test::wad_of(askew).lumps())};
}

Seeds map_seeds() {
  const vfs::Wad wad(File::holding("built.wad", rebuild_nodes(small_map().wad(), ignore_warning).bytes));
  const Map map = read_map(wad.lumps(), ignore_warning);
  const Bytes tables = extended_tables(map);
  Seeds seeds = unbuilt_map_seeds();
  seeds.insert(seeds.end(), {write_bundle(wad.lumps()), with_tree(wad, "XNOD", tables),
                             with_tree(wad, "ZNOD", compressed(tables)), with_deep_tree(wad, map)});
  return seeds;
}

}  // namespace mesquite::fuzz
