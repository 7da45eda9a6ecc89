#include "games/quake3/collision/patch.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace mesquite::games::quake3::collision {
namespace {

using Number = PlanePool::Number;

// As comparisons of planes. It bounds memory as well as time.
constexpr std::int64_t effort_of_cell = 4096;
// More than the largest patch that the original accepts can take.
constexpr std::int64_t max_effort_of_patch = 1 << 27;

// Four points of the grid. Edge n runs from corner n to the next. Half 0 has edges 0 and 1, and half 1 the others.
struct Cell {
  std::array<Vec3, 4> corners;
  std::array<Number, 2> halves;

  std::array<Vec3, 3> corners_of(std::size_t half) const {
    return {corners[2 * half], corners[2 * half + 1], corners[(2 * half + 2) % 4]};
  }
};

class Cutter {
 public:
  Cutter(const PatchGrid& grid, std::int64_t effort)
      : grid_(grid),
        rows_(static_cast<int>(grid.rows.size()) - 1),
        columns_(static_cast<int>(grid.rows.front().size()) - 1),
        effort_(effort - effort_of_cell * rows_ * columns_) {}

  std::int64_t effort_left() const { return effort_ - static_cast<std::int64_t>(pool_.comparisons()); }

  std::vector<Facet> cut() {
    const int count = rows_ * columns_;
    for (int i = 0; i < count && effort_left() >= 0; ++i) add_cell(i / columns_, i % columns_);
    for (int i = 0; i < count && effort_left() >= 0; ++i) cut_cell(i / columns_, i % columns_);
    return std::move(facets_);
  }

 private:
  void add_cell(int row, int column) {
    const std::vector<Vec3>& near = grid_.rows[row];
    const std::vector<Vec3>& far = grid_.rows[row + 1];
    Cell& cell = cells_.emplace_back(Cell{{near[column], far[column], far[column + 1], near[column + 1]}});
    for (const std::size_t half : {0, 1}) {
      const auto [a, b, c] = cell.corners_of(half);
      cell.halves[half] = pool_.through(a, b, c);
    }
  }

  Number plane_beyond(int row, int column, int edge) const {
    constexpr std::array row_steps{0, 1, 0, -1};
    constexpr std::array column_steps{-1, 0, 1, 0};
    row += row_steps[edge];
    column += column_steps[edge];
    if (grid_.rows_close) row = (row + rows_) % rows_;
    if (grid_.columns_close) column = (column + columns_) % columns_;
    if (row < 0 || row == rows_ || column < 0 || column == columns_) return std::nullopt;
    return cells_[row * columns_ + column].halves[1 - edge / 2];
  }

  // The plane that stands upright on a half, along a line of it.
  Number fence(const Cell& cell, int half, Vec3 from, Vec3 to, Vec3 foot) {
    const Number ground = cell.halves[half] ? cell.halves[half] : cell.halves[1 - half];
    return ground ? pool_.through(from, to, foot + pool_[*ground].normal * 4) : std::nullopt;
  }

  void add_facet(Number face, std::span<const Number> borders, std::span<const Vec3> corners) {
    if (std::optional<Facet> facet = make_facet(pool_, face, borders, corners)) facets_.push_back(std::move(*facet));
  }

  void cut_cell(int row, int column) {
    const Cell& cell = cells_[row * columns_ + column];
    std::array<Number, 4> borders;
    for (const int edge : {0, 2, 3, 1}) {
      const int half = edge / 2;
      borders[edge] = plane_beyond(row, column, edge);
      if (borders[edge] && borders[edge] != cell.halves[half]) continue;
      const Vec3 from = cell.corners[edge];
      const Vec3 to = cell.corners[(edge + 1) % 4];
      borders[edge] = fence(cell, half, from, to, half == 0 ? from : to);
    }
    if (cell.halves[0] == cell.halves[1]) return add_facet(cell.halves[0], borders, cell.corners);

    for (const std::size_t half : {0, 1}) {
      const std::array corners = cell.corners_of(half);
      // Where the other half has no area, the diagonal is one of that half's edges.
      Number diagonal = cell.halves[1 - half] ? cell.halves[1 - half] : borders[2 - 2 * half];
      if (!diagonal) diagonal = fence(cell, static_cast<int>(half), corners[2], corners[0], corners[2]);
      add_facet(cell.halves[half], std::array{borders[2 * half], borders[2 * half + 1], diagonal}, corners);
    }
  }

  const PatchGrid& grid_;
  int rows_;  // Of cells.
  int columns_;
  std::int64_t effort_;
  PlanePool pool_;
  std::vector<Cell> cells_;
  std::vector<Facet> facets_;
};

}  // namespace

std::vector<Facet> facets_of(const PatchGrid& grid, std::int64_t& effort_left) {
  const std::int64_t allowance = std::min(effort_left, max_effort_of_patch);
  Cutter cutter(grid, allowance);
  std::vector<Facet> facets = cutter.cut();
  effort_left = cutter.effort_left() < 0 ? -1 : effort_left - (allowance - cutter.effort_left());
  return facets;
}

}  // namespace mesquite::games::quake3::collision
