#include "games/sector/movers/planes.hpp"

#include <algorithm>
#include <utility>

#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector {
namespace {

// False if it no longer fits.
bool follow_planes(Level& level, Actor& actor) {
  rouse(level, actor);
  const bool standing = actor.z == actor.floor;
  check_position(level, actor, actor.position);
  actor.floor = level.scratch.probe.floor;
  actor.ceiling = level.scratch.probe.ceiling;
  actor.floor_flat = level.sectors[level.scratch.probe.sector].floor_flat;
  if (standing) {
    level.rules->follow_floor(level, actor);
  } else if (actor.top() > actor.ceiling) {
    actor.z = actor.ceiling - actor.height;
  }
  return actor.ceiling - actor.floor >= actor.height;
}

struct Move {
  Fixed Sector::* plane;
  Fixed goal;
  Fixed step;  // Negative to go down.
  bool rises;
  int damage = 0;
  bool forces = false;  // It keeps its new height even when something does not fit, except on arriving.
};

Travel move_plane(Level& level, SectorId sector, const Move& move) {
  Fixed& height = level.sectors[sector].*move.plane;
  const Fixed next = height + move.step;
  const bool arrives = move.rises ? next > move.goal : next < move.goal;
  const Fixed before = std::exchange(height, arrives ? move.goal : next);
  const bool opens = move.rises == (move.plane == &Sector::ceiling);
  const bool can_block = !opens || level.conventions().rising_ceilings_can_block;
  // A ceiling that nothing can block does not even tell those under it that it has risen.
  const bool fits = (!can_block && move.rises) || everything_fits(level, sector, move.damage) || !can_block;
  if (!fits && (arrives || !move.forces)) {
    height = before;
    everything_fits(level, sector, move.damage);
  }
  if (arrives) return Travel::Arrived;
  return fits ? Travel::Moved : Travel::Blocked;
}

}  // namespace

void Rules::squeeze(Level& level, Actor& actor) const {
  if (actor.health <= 0) {
    // If it is raised from the dead it keeps this size, and is a ghost.
    set_state(level, actor, level.roles().crushed_corpse);
    actor.flags.clear(ActorFlag::Solid);
    actor.height = actor.radius = {};
  } else if (actor.has(ActorFlag::Dropped)) {
    remove(level, actor);
  } else if (actor.has(ActorFlag::Shootable) && resist_squeeze(level, actor)) {
    spurt_blood(level, actor);
  }
}

bool resist_squeeze(Level& level, Actor& actor) {
  Squeeze& squeeze = level.scratch.squeeze;
  squeeze.blocked = true;
  if (squeeze.damage == 0 || level.time % 4 != 0) return false;
  level.rules->damage(level, actor, {}, squeeze.damage);
  return true;
}

void spurt_blood(Level& level, const Actor& squeezed) {
  Actor& blood = spawn(level, level.roles().blood, squeezed.position, squeezed.z + squeezed.height / 2);
  blood.velocity.x = {level.random.spread() << 12};
  blood.velocity.y = {level.random.spread() << 12};
}

// Tests all that is near the sector, inside it or not: something stuck nearby can block a door.
bool everything_fits(Level& level, SectorId sector, int damage) {
  level.scratch.squeeze = {.damage = damage};
  CellRange cells = level.layout->rooms[sector].cells;
  cells.right = std::min(cells.right, level.grid.columns - 1);
  cells.top = std::min(cells.top, level.grid.rows - 1);
  all_actors_in(level, cells, [&level](Actor& actor) {
    if (!follow_planes(level, actor)) level.rules->squeeze(level, actor);
    return true;
  });
  return !level.scratch.squeeze.blocked;
}

Travel raise_floor(Level& level, SectorId sector, Fixed goal, Fixed speed, Crush crush, int damage) {
  return move_plane(level, sector,
                    {.plane = &Sector::floor,
                     .goal = goal,
                     .step = speed,
                     .rises = true,
                     .damage = crush == Crush::Yields ? 0 : damage,
                     .forces = crush == Crush::Hurts});
}

Travel lower_floor(Level& level, SectorId sector, Fixed goal, Fixed speed) {
  return move_plane(level, sector, {.plane = &Sector::floor, .goal = goal, .step = -speed, .rises = false});
}

Travel raise_ceiling(Level& level, SectorId sector, Fixed goal, Fixed speed) {
  return move_plane(level, sector,
                    {.plane = &Sector::ceiling, .goal = goal, .step = speed, .rises = true, .forces = true});
}

Travel lower_ceiling(Level& level, SectorId sector, Fixed goal, Fixed speed, Crush crush, int damage) {
  return move_plane(level, sector,
                    {.plane = &Sector::ceiling,
                     .goal = goal,
                     .step = -speed,
                     .rises = false,
                     .damage = crush == Crush::Yields ? 0 : damage,
                     .forces = crush == Crush::Hurts});
}

void grind(Level& level, SectorId sector) {
  if (level.time % 8 == 0) level.play_from(sector, level.roles().plane_grind);
}

MoverId add_thinker(Level& level, const Mover& mover) {
  const MoverId id = level.movers.allocate();
  level.movers[id] = mover;
  enlist(level, {.mover = id});
  return id;
}

}  // namespace mesquite::games::sector
