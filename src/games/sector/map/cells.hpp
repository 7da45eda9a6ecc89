// Which actors are in each square of the blockmap.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Moves an actor to the head of its new cell's list, even if the cell is the same: the order decides what is hit first.
void place(Level& level, Actor& actor, Point position, SectorId sector);
inline void place(Level& level, Actor& actor, Point position) {
  place(level, actor, position, level.layout->locator.sector_at(position));
}

// Moves an actor but leaves it listed where it was, as some of the original's actions do.
void displace(Level& level, Actor& actor, Point position);
void widen(Level& level, Actor& actor, Fixed radius);

void enter_cell(Level& level, Actor& actor, CellId cell);
void leave_cell(Level& level, Actor& actor);

// Stops, and returns false, as soon as `visit` does. `visit` may remove the actor that it is given.
bool all_actors_in(Level& level, CellId cell, auto&& visit) {
  for (ActorId id = level.first_in_cell[cell]; id;) {
    Actor& actor = level.actors[id];
    if (!visit(actor)) return false;
    id = actor.next_in_cell;
  }
  return true;
}

// Column by column, from the west.
bool all_cells_in(const CellGrid& grid, const CellRange& range, auto&& visit) {
  for (int column = range.left; column <= range.right; ++column) {
    for (int row = range.bottom; row <= range.top; ++row) {
      if (!visit(CellId(row * grid.columns + column))) return false;
    }
  }
  return true;
}

bool all_actors_in(Level& level, const CellRange& range, auto&& visit) {
  return all_cells_in(level.grid, range, [&](CellId cell) { return all_actors_in(level, cell, visit); });
}

}  // namespace mesquite::games::sector
