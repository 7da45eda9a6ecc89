// Finds the sector at a point, with the answer that a walk down the map's whole tree gives.
#pragma once

#include <cstdint>
#include <vector>

#include "games/sector/map/geometry.hpp"

namespace mesquite::games::sector {

// A grid names the deepest branch that holds each of its squares, and a branch within one sector is a leaf.
class SectorLocator {
 public:
  explicit SectorLocator(const formats::doom::Map& map);

  SectorId sector_at(Point point) const {
    const std::uint32_t column = static_cast<std::uint32_t>((point.x - origin_.x).raw) >> shift_;
    const std::uint32_t row = static_cast<std::uint32_t>((point.y - origin_.y).raw) >> shift_;
    Branch branch = column < columns_ && row < rows_ ? squares_[row * columns_ + column] : root_;
    while (!branch.is_leaf()) {
      const Fork& fork = forks_[branch.node()];
      branch = fork.branches[formats::doom::side_of_partition(point, fork.line.start, fork.line.extent)];
    }
    return SectorId(branch.subsector().index);
  }

 private:
  using Branch = formats::doom::NodeChild;  // But a leaf is a sector.

  struct Fork {
    Segment line;
    std::array<Branch, 2> branches;
  };

  Branch condense(const formats::doom::Map& map, formats::doom::NodeChild child);
  void fill(std::uint32_t column, std::uint32_t row, std::uint32_t side, Branch branch);

  std::vector<Fork> forks_;
  Branch root_;
  Point origin_;
  int shift_ = 0;
  std::uint32_t columns_ = 0;
  std::uint32_t rows_ = 0;
  std::vector<Branch> squares_;
};

}  // namespace mesquite::games::sector
