#include "games/sector/map/cells.hpp"

#include <utility>

namespace mesquite::games::sector {

void place(Level& level, Actor& actor, Point position, SectorId sector) {
  actor.position = position;
  actor.sector = sector;
  actor.arrival = ++level.arrivals;
  const bool listed = !actor.has(ActorFlag::Intangible) && !actor.removed;
  const CellId cell =
      listed ? level.grid.cell(level.grid.column_of(position.x), level.grid.row_of(position.y)) : CellId{};
  if (cell && cell == actor.cell && !actor.previous_in_cell) return;
  leave_cell(level, actor);
  if (cell) {
    enter_cell(level, actor, cell);
  } else if (listed) {
    actor.next_in_cell = {};
  }
}

void enter_cell(Level& level, Actor& actor, CellId cell) {
  actor.cell = cell;
  actor.previous_in_cell = {};
  actor.next_in_cell = std::exchange(level.first_in_cell[cell], actor.id);
  if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.id;
}

// It keeps its link to the next, so that a walk along the list goes on past it.
void leave_cell(Level& level, Actor& actor) {
  if (!actor.cell) return;
  if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.previous_in_cell;
  Actor* previous = level.find(actor.previous_in_cell);
  (previous ? previous->next_in_cell : level.first_in_cell[actor.cell]) = actor.next_in_cell;
  actor.cell = {};
}

}  // namespace mesquite::games::sector
