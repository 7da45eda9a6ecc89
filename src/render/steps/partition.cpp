#include "render/steps/partition.hpp"

#include <span>
#include <utility>

namespace mesquite::render::steps {

Partition::Partition(const formats::doom::Map& map)
    : map_(map), cuts_(map.nodes.size()), shapes_(map.subsectors.size()) {
  for (const formats::doom::Point vertex : map.vertices) extent_.add(spot_of(vertex));
  divide(map.root(), extent_.outline());
}

void Partition::divide(formats::doom::NodeChild branch, std::vector<Spot> region) {
  if (branch.is_leaf()) {
    const formats::doom::Subsector& subsector = map_.subsectors[branch.subsector()];
    for (const formats::doom::Seg& seg : std::span(map_.segs).subspan(subsector.first_seg, subsector.seg_count)) {
      // A seg's own ends are rounded, which turns a short one well away from its line.
      const formats::doom::Line& line = map_.lines[seg.line];
      const Spot from = spot_of(map_.vertices[line.from]);
      const HalfPlane front = HalfPlane::right_of(from, spot_of(map_.vertices[line.to]) - from);
      const Spot along = spot_of(map_.vertices[seg.to]) - spot_of(map_.vertices[seg.from]);
      const bool is_forwards = along.y * front.normal.x >= along.x * front.normal.y;
      region = clipped(region, is_forwards ? front : front.flipped());
    }
    shapes_[branch.subsector().index] = std::move(region);
    return;
  }
  const formats::doom::Node& node = map_.nodes[branch.node()];
  const HalfPlane front = HalfPlane::right_of(spot_of(node.origin), spot_of(node.direction));
  cuts_[branch.node()] = chord(region, front);
  divide(node.children[0], clipped(region, front));
  divide(node.children[1], clipped(region, front.flipped()));
}

std::vector<formats::doom::SubsectorId> Partition::leaves_of(formats::doom::NodeChild branch) const {
  std::vector<formats::doom::SubsectorId> leaves;
  for (std::vector waiting{branch}; !waiting.empty();) {
    const formats::doom::NodeChild next = waiting.back();
    waiting.pop_back();
    if (next.is_leaf()) {
      leaves.push_back(next.subsector());
    } else {
      const auto& children = map_.nodes[next.node()].children;
      waiting.insert(waiting.end(), children.begin(), children.end());
    }
  }
  return leaves;
}

}  // namespace mesquite::render::steps
