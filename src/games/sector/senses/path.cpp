#include "games/sector/senses/path.hpp"

#include <algorithm>

#include "games/sector/map/cell_walk.hpp"
#include "games/sector/map/cells.hpp"

namespace mesquite::games::sector {
namespace {

class Tracer {
 public:
  Tracer(Level& level, const Segment& path)
      : level_(level), path_(path), is_short_(is_small(path.extent.x) && is_small(path.extent.y)) {}

  void add_lines(CellId cell) {
    for (const VisitingLine& visitor : level_.lines_visiting(cell)) add_line(visitor.line);
    for (const LineId line : level_.layout->lines_in(cell)) add_line(line);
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

  void add_line(LineId id) {
    if (!level_.scratch.line_marks.first_visit(id)) return;
    const Segment& line = level_.wall(id).segment;
    // Whichever segment is longer is the more precise to test against.
    const bool crosses =
        is_short_ ? side_of_line(path_.start, line) != side_of_line(path_.end(), line) : straddles(line);
    if (crosses) add({.fraction = crossing_fraction(path_, line), .line = id});
  }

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

}  // namespace

Segment trace_path(Level& level, Point from, Point to, Seek seek) {
  CellWalk walk(level.grid, from, to);
  level.scratch.crossings.clear();
  level.scratch.line_marks.begin_search();
  Tracer tracer(level, walk.path());
  walk.all_cells([&](int column, int row) {
    if (const CellId cell = level.grid.cell(column, row)) tracer.add_lines(cell);
    if (const CellId cell = level.grid.cell(column, row); cell && seek == Seek::LinesAndActors) tracer.add_actors(cell);
    return true;
  });
  return walk.path();
}

}  // namespace mesquite::games::sector
