#include "games/sector/senses/cell_sight.hpp"

#include "games/sector/map/cell_walk.hpp"
#include "games/sector/senses/slope_window.hpp"

namespace mesquite::games::sector {

// The window only ever narrows, so the lines may come in any order, and twice.
bool sees_through_cells(const Level& level, const Actor& looker, const Actor& target) {
  CellWalk walk(level.grid, looker.position, target.position);
  const Segment path = walk.path();
  const Fixed eye = looker.top() - (looker.height >> 2);
  SlopeWindow window{.top = target.top() - eye, .bottom = target.z - eye};
  const auto passes = [&](LineId id) {
    const Wall& wall = level.wall(id);
    const Segment& line = wall.segment;
    if (side_of_path(line.start, path) == side_of_path(line.end(), path)) return true;
    if (side_of_path(path.start, line) == side_of_path(path.end(), line)) return true;
    if (!wall.back || is_shut(level.sectors[wall.front], level.sectors[wall.back])) return false;
    window.narrow(level.sectors[wall.front], level.sectors[wall.back], eye, crossing_fraction(path, line));
    return !window.is_closed();
  };
  return walk.has_ends_in(level.grid) && walk.all_cells([&](int column, int row) {
    // A walk that has strayed runs off one row's end into the next.
    const CellId cell(row * level.grid.columns + column);
    return !level.first_in_cell.holds(cell) ||
           (std::ranges::all_of(level.lines_visiting(cell), passes, &VisitingLine::line) &&
            std::ranges::all_of(level.layout->lines_in(cell), passes));
  });
}

}  // namespace mesquite::games::sector
