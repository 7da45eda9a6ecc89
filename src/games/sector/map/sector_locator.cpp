#include "games/sector/map/sector_locator.hpp"

#include <algorithm>
#include <bit>
#include <optional>

namespace mesquite::games::sector {
namespace {

constexpr int finest_shift = Fixed::fraction_bits + 5;
// Squares per leaf of the map's tree, at most: the grid costs in proportion to the map, however far that spreads.
constexpr std::size_t squares_per_leaf = 64;

// The side that side_of_partition gives for every point of the square, if that is certain.
std::optional<int> side_of_square(const Segment& line, std::int64_t left, std::int64_t bottom, std::int64_t size) {
  std::array<int, 2> corners_on{};
  for (const std::int64_t x : {left, left + size - 1}) {
    for (const std::int64_t y : {bottom, bottom + size - 1}) {
      const std::int64_t across = x - line.start.x.raw;
      const std::int64_t up = y - line.start.y.raw;
      if (std::max({std::abs(x), std::abs(y), std::abs(across), std::abs(up)}) > Fixed::highest().raw)
        return std::nullopt;
      if (is_axial(line)) {
        const Point corner{{static_cast<std::int32_t>(x)}, {static_cast<std::int32_t>(y)}};
        ++corners_on[static_cast<int>(side_of_axial(corner, line))];
        continue;
      }
      // The real test rounds both products down, so it can only disagree with this within one unit below zero.
      const std::int64_t cross = up * line.extent.x.to_int() - across * line.extent.y.to_int();
      if (cross <= 0 && cross > -(1_fx).raw) return std::nullopt;
      ++corners_on[cross > 0 ? 1 : 0];
    }
  }
  if (corners_on[0] != 0 && corners_on[1] != 0) return std::nullopt;
  return corners_on[1] != 0 ? 1 : 0;
}

}  // namespace

SectorLocator::SectorLocator(const formats::doom::Map& map) : origin_(map.blockmap.origin), shift_(finest_shift) {
  root_ = condense(map, map.root());
  const auto squares_over = [this](int cells) {
    return static_cast<std::uint32_t>((std::int64_t{cells} << (Fixed::fraction_bits + 7) >> shift_) + 1);
  };
  while (std::size_t{squares_over(map.blockmap.columns)} * squares_over(map.blockmap.rows) >
         squares_per_leaf * map.subsectors.size()) {
    ++shift_;
  }
  columns_ = squares_over(map.blockmap.columns);
  rows_ = squares_over(map.blockmap.rows);
  squares_.resize(std::size_t{columns_} * rows_);
  fill(0, 0, std::bit_ceil(std::max(columns_, rows_)), root_);
}

SectorLocator::Branch SectorLocator::condense(const formats::doom::Map& map, formats::doom::NodeChild child) {
  if (child.is_leaf()) return {Branch::leaf_bit | map.subsectors[child.subsector()].sector.index};
  const auto& node = map.nodes[child.node()];
  const std::array branches{condense(map, node.children[0]), condense(map, node.children[1])};
  if (branches[0].bits == branches[1].bits) return branches[0];
  forks_.push_back({{node.origin, node.direction}, branches});
  return {static_cast<std::uint32_t>(forks_.size() - 1)};
}

void SectorLocator::fill(std::uint32_t column, std::uint32_t row, std::uint32_t side, Branch branch) {
  if (column >= columns_ || row >= rows_) return;
  while (!branch.is_leaf()) {
    const Fork& fork = forks_[branch.node()];
    const auto certain = side_of_square(fork.line, origin_.x.raw + (std::int64_t{column} << shift_),
                                        origin_.y.raw + (std::int64_t{row} << shift_), std::int64_t{side} << shift_);
    if (!certain) break;
    branch = fork.branches[*certain];
  }
  if (branch.is_leaf() || side == 1) {
    for (std::uint32_t y = row; y < std::min(row + side, rows_); ++y) {
      std::fill_n(&squares_[y * columns_ + column], std::min(side, columns_ - column), branch);
    }
    return;
  }
  const std::uint32_t half = side / 2;
  for (const std::uint32_t y : {row, row + half}) {
    for (const std::uint32_t x : {column, column + half}) fill(x, y, half, branch);
  }
}

}  // namespace mesquite::games::sector
