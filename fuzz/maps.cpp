// Maps, with their nodes in every format, and the node builder.
#include <algorithm>

#include "formats/doom/map.hpp"
#include "formats/doom/nodes/rebuild.hpp"
#include "fuzz/bundle.hpp"
#include "fuzz/map_seeds.hpp"
#include "fuzz/target.hpp"

namespace mesquite::fuzz {
namespace {

using namespace formats::doom;

// The simulation and the renderer follow all of these unchecked.
void check_indices(const Map& map) {
  const auto within = [](auto id, const auto& table) { return id.index < table.size(); };
  for (const Line& line : map.lines) {
    require(within(line.from, map.vertices) && within(line.to, map.vertices), "a line's vertices exist");
    require(within(line.front, map.sides) && (!line.back || within(line.back, map.sides)), "a line's sides exist");
    for (const SideId side : {line.front, line.back}) {
      require(!side || within(map.sides[side].sector, map.sectors), "a side's sector exists");
    }
  }
  for (const Seg& seg : map.segs) {
    require(within(seg.from, map.vertices) && within(seg.to, map.vertices), "a seg's vertices exist");
    require(within(seg.line, map.lines) && within(seg.side, map.sides), "a seg's line and side exist");
    require(within(seg.front, map.sectors) && (!seg.back || within(seg.back, map.sectors)), "a seg's sectors exist");
  }
  for (const Subsector& leaf : map.subsectors) {
    require(leaf.seg_count > 0 && leaf.first_seg + leaf.seg_count <= map.segs.size(), "a subsector's segs exist");
    require(within(leaf.sector, map.sectors), "a subsector's sector exists");
  }
  for (const Point vertex : map.vertices) require(within(subsector_at(map, vertex), map.subsectors), "a leaf exists");

  const Blockmap& grid = map.blockmap;
  require(std::ssize(grid.cells) == grid.columns * grid.rows, "the blockmap has all its cells");
  for (const Blockmap::Cell cell : grid.cells) require(cell.first + cell.count <= grid.lines.size(), "a list exists");
  for (const LineId line : grid.lines) require(within(line, map.lines), "a listed line exists");
}

void run_map(ByteSpan input) {
  const std::vector<vfs::Lump> lumps = read_bundle(input);
  if (!lumps.empty() && is_map_marker(lumps)) check_indices(read_map(lumps, ignore_warning));
}

void run_node_builder(ByteSpan input) {
  const vfs::Wad wad = wad_from_bundle(input);
  const vfs::Wad rebuilt(File::holding("rebuilt.wad", rebuild_nodes(wad, ignore_warning, {.threads = 1}).bytes));
  if (!is_map_marker(rebuilt.lumps())) return;
  try {
    check_indices(read_map(rebuilt.lumps(), ignore_warning));
  } catch (const DataError& error) {
    read_map(wad.lumps(), ignore_warning);  // Throws as well, if the fault is the original's.
    require(false, error.what());
  }
}

}  // namespace

std::vector<Target> map_targets() {
  return {{"map", run_map, map_seeds}, {"node-builder", run_node_builder, unbuilt_map_seeds}};
}

}  // namespace mesquite::fuzz
