#include "games/sector/sight_tree.hpp"

namespace mesquite::games::sector {

SightTree::SightTree(const formats::doom::Map& map) : root(map.root()), leaf_starts{0} {
  for (const auto& node : map.nodes) forks.push_back({{node.origin, node.direction}, node.children});
  for (const auto& subsector : map.subsectors) {
    for (const auto& seg : std::span(map.segs).subspan(subsector.first_seg, subsector.seg_count)) {
      if (seg.front == seg.back) continue;
      const auto& line = map.lines[seg.line];
      obstacles.push_back(
          {{map.vertices[line.from], map.vertices[line.to] - map.vertices[line.from]}, seg.front, seg.back});
    }
    leaf_starts.push_back(static_cast<std::uint32_t>(obstacles.size()));
  }
}

}  // namespace mesquite::games::sector
