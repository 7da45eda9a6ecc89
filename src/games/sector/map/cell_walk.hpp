// The cells that a straight path passes through, found with the original's rounding.
#pragma once

#include "games/sector/map/layout.hpp"

namespace mesquite::games::sector {

class CellWalk {
 public:
  CellWalk(const CellGrid& grid, Point from, Point to)
      : CellWalk(Point{off_edge(from.x, grid.origin.x), off_edge(from.y, grid.origin.y)}, to, grid.origin) {}

  // As it is traced: one that starts on a cell's edge is nudged off it.
  const Segment& path() const { return path_; }
  bool has_ends_in(const CellGrid& grid) const {
    return grid.cell(x_.cell, y_.cell) && grid.cell(x_.last_cell, y_.last_cell);
  }

  // Gives `visit` each column and row, in the grid or not. Stops, and returns false, as soon as `visit` does.
  bool all_cells(auto&& visit) {
    // A path through a cell's corner can stall there, and then misses all that lies beyond.
    for (int visited = 0; visited < max_cells; ++visited) {
      if (!visit(x_.cell, y_.cell)) return false;
      if (x_.cell == x_.last_cell && y_.cell == y_.last_cell) break;
      if (!x_.advance_within(y_.cell)) y_.advance_within(x_.cell);
    }
    return true;
  }

 private:
  static constexpr int max_cells = 64;

  // How a path advances through the cells along one axis, and where it is on the other axis at the next edge.
  struct Stride {
    int cell = 0;
    int last_cell = 0;
    int step = 0;
    Fixed other_at_edge;  // In cells.
    Fixed other_per_cell = 256_fx;

    // Measured from the grid's origin.
    Stride(Fixed from, Fixed to, Fixed other_from, Fixed other_to)
        : cell(from.raw >> CellGrid::shift), last_cell(to.raw >> CellGrid::shift) {
      constexpr int to_cells = CellGrid::shift - Fixed::fraction_bits;
      Fixed to_edge = 1_fx;
      if (cell != last_cell) {
        const Fixed into_cell{(from >> to_cells).raw & 0xffff};
        step = last_cell > cell ? 1 : -1;
        to_edge = step > 0 ? 1_fx - into_cell : into_cell;
        other_per_cell = (other_to - other_from) / abs(to - from);
      }
      other_at_edge = (other_from >> to_cells) + to_edge * other_per_cell;
    }

    bool advance_within(int other_cell) {
      if (other_at_edge.to_int() != other_cell) return false;
      other_at_edge += other_per_cell;
      cell += step;
      return true;
    }
  };

  CellWalk(Point from, Point to, Point origin)
      : path_{from, to - from},
        x_(from.x - origin.x, to.x - origin.x, from.y - origin.y, to.y - origin.y),
        y_(from.y - origin.y, to.y - origin.y, from.x - origin.x, to.x - origin.x) {}

  static Fixed off_edge(Fixed coordinate, Fixed origin) {
    return ((coordinate - origin).raw & ((1 << CellGrid::shift) - 1)) == 0 ? coordinate + 1_fx : coordinate;
  }

  Segment path_;
  Stride x_;
  Stride y_;
};

}  // namespace mesquite::games::sector
