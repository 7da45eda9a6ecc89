#include "formats/doom/map.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/byte_writer.hpp"
#include "formats/doom/map_blockmap.hpp"
#include "formats/doom/map_dialect.hpp"
#include "formats/doom/map_geometry.hpp"
#include "formats/doom/map_lumps.hpp"
#include "formats/doom/map_tree.hpp"
#include "formats/doom/nodes/blockmap_builder.hpp"
#include "formats/doom/nodes/tree_builder.hpp"

namespace mesquite::formats::doom {
namespace {

void warn_of_repair(const Map& map, std::string_view fault, const Diagnostics& warn) {
  warn(fmt::format("{}: {}. Repairs can change a demo that was recorded in another engine.", map.where, fault));
}

// What the original finds past the end of a short table: the header of its next allocation, the sectors' line lists.
// Demos recorded on such maps depend on it.
Bytes memory_after_reject(const Map& map) {
  std::uint32_t listed = 0;
  for (const Line& line : map.lines)
    listed += line.back && map.sides[line.back].sector != map.sides[line.front].sector ? 2 : 1;
  constexpr std::uint32_t header_size = 24;
  constexpr std::uint32_t level_tag = 50;
  constexpr std::uint32_t heap_signature = 0x1d4a11;
  return ByteWriter().u32(4 * listed + header_size).u32(0).u32(level_tag).u32(heap_signature).release();
}

// Comparing the bytes with their neighbours is one call of memcmp.
bool is_all_zero(ByteSpan bytes) {
  return bytes.front() == 0 && std::equal(bytes.begin() + 1, bytes.end(), bytes.begin());
}

Bytes read_reject(ByteSpan lump, const Map& map, bool overrun) {
  const std::size_t whole_size = (map.sectors.size() * map.sectors.size() + 7) / 8;
  const ByteSpan stored = lump.first(std::min(lump.size(), whole_size));
  // Large maps mostly have a table of zeros, whose size is the square of theirs.
  if (stored.size() == whole_size && is_all_zero(stored)) return {};
  Bytes reject(stored.begin(), stored.end());
  if (overrun && reject.size() < whole_size) {
    const Bytes padding = memory_after_reject(map);
    reject.insert(reject.end(), padding.begin(), padding.end());
    reject.resize(std::min(reject.size(), whole_size));
  }
  return reject;
}

}  // namespace

Map read_map(std::span<const vfs::Lump> lumps, const Diagnostics& warn, MapFormat expected) {
  const MapLumps parts(lumps);
  check_format(parts, expected);
  Map map = read_geometry(parts);
  const ByteSpan behavior = parts.bytes("BEHAVIOR");
  map.behavior.assign(behavior.begin(), behavior.end());

  const bool has_tree = read_tree(parts, map);
  if (!has_tree) {
    build_tree(map);
    warn_of_repair(map, "it has no nodes, so they were built", warn);
  }

  const ByteSpan blockmap_lump = parts.bytes("BLOCKMAP");
  if (auto blockmap = read_blockmap(blockmap_lump, map.lines.size())) {
    map.blockmap = std::move(*blockmap);
  } else {
    map.blockmap = build_blockmap(map);
    warn_of_repair(map,
                   blockmap_lump.empty() ? "it has no blockmap, so one was built"
                                         : "its blockmap has overflowed or is damaged, so a new one was built",
                   warn);
  }

  supply_missing_fronts(map, warn);
  // The original cannot run a map without nodes or without the lump, so there no demo needs its overrun.
  const bool overrun = has_tree && parts.find("REJECT") && expected == MapFormat::Doom;
  map.reject = read_reject(parts.bytes("REJECT"), map, overrun);
  return map;
}

}  // namespace mesquite::formats::doom
