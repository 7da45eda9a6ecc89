#include "games/sector/path.hpp"

#include <algorithm>

#include "games/sector/cells.hpp"

namespace mesquite::games::sector {
namespace {

constexpr int max_cells_visited = 64;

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

class Tracer {
 public:
  Tracer(Level& level, const Segment& path)
      : level_(level), path_(path), is_short_(is_small(path.extent.x) && is_small(path.extent.y)) {}

  void add_lines(CellId cell) {
    for (const LineId listed : level_.layout->lines_in(cell)) {
      if (!level_.scratch.line_marks.first_visit(listed)) continue;
      const Segment& line = level_.wall(listed).segment;
      // Whichever segment is longer is the more precise to test against.
      const bool crosses =
          is_short_ ? side_of_line(path_.start, line) != side_of_line(path_.end(), line) : straddles(line);
      if (crosses) add({.fraction = crossing_fraction(path_, line), .line = listed});
    }
  }

  // An actor is the diagonal of its box that lies more across the path.
  void add_actors(CellId cell) {
    const bool path_rises = (path_.extent.x.raw ^ path_.extent.y.raw) > 0;
    all_actors_in(level_, cell, [&](const Actor& actor) {
      const Point half{actor.radius, path_rises ? -actor.radius : actor.radius};
      const Segment diagonal{actor.position - half, half + half};
      if (straddles(diagonal)) add({.fraction = crossing_fraction(path_, diagonal), .actor = actor.id});
      return true;
    });
  }

 private:
  static bool is_small(Fixed length) { return length >= -16_fx && length <= 16_fx; }

  bool straddles(const Segment& line) const {
    return side_of_path(line.start, path_) != side_of_path(line.end(), path_);
  }

  // The list runs from furthest to nearest, and of equals the first found is nearer.
  void add(const Crossing& crossing) {
    if (crossing.fraction < Fixed{}) return;
    if (level_.quirks.lists_overrun) overrun(crossing);
    ++found_;
    if (crossing.fraction > 1_fx) return;
    std::vector<Crossing>& list = level_.scratch.crossings;
    const auto nearer = [&](const Crossing& listed) { return listed.fraction <= crossing.fraction; };
    list.insert(std::ranges::find_if(list, nearer), crossing);
  }

  // The original's list had 128 places, and these entries past it fell on variables in use. Losing the blockmap is the
  // "all ghosts" effect, in which nothing collides for the rest of the level.
  void overrun(const Crossing& crossing) {
    const int is_line = crossing.line ? 1 : 0;
    CellGrid& grid = level_.grid;
    switch (found_) {
      case 142: level_.scratch.bullet_slope = {is_line}; break;
      case 147: grid.columns = is_line; break;
      case 148: grid.origin = {crossing.fraction, {is_line}}; break;
      case 149: grid.rows = std::min<int>(crossing.fraction.raw, level_.first_in_cell.size()); break;
      default: break;
    }
  }

  Level& level_;
  Segment path_;
  bool is_short_;
  int found_ = 0;
};

Fixed off_cell_edge(Fixed coordinate, Fixed origin) {
  return ((coordinate - origin).raw & ((1 << CellGrid::shift) - 1)) == 0 ? coordinate + 1_fx : coordinate;
}

}  // namespace

Segment trace_path(Level& level, Point from, Point to, Seek seek) {
  const Point origin = level.grid.origin;
  from = {off_cell_edge(from.x, origin.x), off_cell_edge(from.y, origin.y)};
  const Segment path{from, to - from};
  const Point start = from - origin;
  const Point end = to - origin;
  Stride x(start.x, end.x, start.y, end.y);
  Stride y(start.y, end.y, start.x, end.x);

  level.scratch.crossings.clear();
  level.scratch.line_marks.begin_search();
  Tracer tracer(level, path);
  // A path through a cell's corner can stall there, and then misses all that lies beyond.
  for (int visited = 0; visited < max_cells_visited; ++visited) {
    if (const CellId cell = level.grid.cell(x.cell, y.cell)) tracer.add_lines(cell);
    if (const CellId cell = level.grid.cell(x.cell, y.cell); cell && seek == Seek::LinesAndActors)
      tracer.add_actors(cell);
    if (x.cell == x.last_cell && y.cell == y.last_cell) break;
    if (!x.advance_within(y.cell)) y.advance_within(x.cell);
  }
  return path;
}

}  // namespace mesquite::games::sector
