// The shapes into which a BSP tree cuts a map of sectors. The map stores only the cuts.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/doom/map.hpp"
#include "render/steps/plan.hpp"

namespace mesquite::render::steps {

inline Spot spot_of(formats::doom::Point point) { return {point.x.to_double(), point.y.to_double()}; }

class Partition {
 public:
  explicit Partition(const formats::doom::Map& map);

  const Extent& extent() const { return extent_; }
  // The part of a node's line that divides anything.
  const std::vector<Spot>& cut_of(std::uint32_t node) const { return cuts_[node]; }
  const std::vector<Spot>& shape_of(formats::doom::SubsectorId subsector) const { return shapes_[subsector.index]; }
  // The subsectors in a branch of the tree.
  std::vector<formats::doom::SubsectorId> leaves_of(formats::doom::NodeChild branch) const;

 private:
  void divide(formats::doom::NodeChild branch, std::vector<Spot> region);

  const formats::doom::Map& map_;
  Extent extent_;
  std::vector<std::vector<Spot>> cuts_;
  std::vector<std::vector<Spot>> shapes_;
};

}  // namespace mesquite::render::steps
