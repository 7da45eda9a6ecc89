#include "games/sector/map/cells.hpp"

#include <utility>

namespace mesquite::games::sector {
namespace {

void link_first(Level& level, Actor& actor) {
  actor.previous_in_cell = {};
  actor.next_in_cell = std::exchange(level.first_in_cell[actor.cell], actor.id);
  if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.id;
}

// It keeps its link to the next, so that a walk along the list goes on past it.
void unlink(Level& level, const Actor& actor) {
  if (Actor* next = level.find(actor.next_in_cell)) next->previous_in_cell = actor.previous_in_cell;
  Actor* previous = level.find(actor.previous_in_cell);
  (previous ? previous->next_in_cell : level.first_in_cell[actor.cell]) = actor.next_in_cell;
}

}  // namespace

void place(Level& level, Actor& actor, Point position, SectorId sector) {
  actor.position = position;
  actor.sector = sector;
  actor.arrival = ++level.arrivals;
  const bool listed = !actor.has(ActorFlag::Intangible) && !actor.removed;
  const CellId cell =
      listed ? level.grid.cell(level.grid.column_of(position.x), level.grid.row_of(position.y)) : CellId{};
  if (cell && cell == actor.cell) {
    level.footprints.move(actor);
    if (!actor.previous_in_cell) return;
    unlink(level, actor);
    return link_first(level, actor);
  }
  leave_cell(level, actor);
  if (cell) {
    enter_cell(level, actor, cell);
  } else if (listed) {
    actor.next_in_cell = {};
  }
}

void displace(Level& level, Actor& actor, Point position) {
  actor.position = position;
  if (actor.cell) level.footprints.move(actor);
}

void widen(Level& level, Actor& actor, Fixed radius) {
  actor.radius = radius;
  if (!actor.cell) return;
  level.footprints.remove(actor);
  level.footprints.add(actor);
}

void enter_cell(Level& level, Actor& actor, CellId cell) {
  actor.cell = cell;
  link_first(level, actor);
  level.footprints.add(actor);
}

void leave_cell(Level& level, Actor& actor) {
  if (!actor.cell) return;
  level.footprints.remove(actor);
  unlink(level, actor);
  actor.cell = {};
}

}  // namespace mesquite::games::sector
