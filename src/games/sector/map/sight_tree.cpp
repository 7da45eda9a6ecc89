#include "games/sector/map/sight_tree.hpp"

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
  note_turns();
}

void SightTree::note_turns() {
  std::vector<bool> is_visited(forks.size());
  for (std::vector<std::pair<Branch, Turn>> waiting{{root, {}}}; !waiting.empty();) {
    const auto [branch, turn] = waiting.back();
    waiting.pop_back();
    if (branch.is_leaf()) {
      const std::uint32_t leaf = branch.subsector().index;
      for (std::uint32_t i = leaf_starts[leaf]; i < leaf_starts[leaf + 1]; ++i) {
        obstacles[i].reached_by = turn;
        obstacles[i].is_reached = true;
      }
    } else if (!is_visited[branch.node()]) {
      is_visited[branch.node()] = true;
      Fork& fork = forks[branch.node()];
      fork.reached_by = turn;
      for (const std::uint32_t side : {0, 1})
        waiting.emplace_back(fork.branches[side], Turn{branch.node() << 1 | side});
    }
  }
}

}  // namespace mesquite::games::sector
